import { checkChange, isAboutChange } from '#shared/checks/checks.ts';
import { SKILL_FILE, type SkillFile } from '#shared/files/manifest.ts';
import { arrangeFindings, mostSeriousFirst, type Finding } from '#shared/findings/finding.ts';
import { parseSkillMd } from '#shared/skill-md/parse.ts';
import type { Comparison, ComparisonQuery } from '#shared/submissions/review-schemas.ts';
import type { Database } from '../database/connection.ts';
import { hasUnsavedEdits } from '../drafts/queries.ts';
import { compareFiles } from '../files/patches.ts';
import { readFile, readManifest } from '../files/read.ts';
import { findSkillByName, requireLiveSkill, type LatestSkill } from '../skills/queries.ts';
import { itemsOf, requireItem } from './items.ts';
import { renamedFiles } from './rename.ts';
import type { ItemRow } from './tables.ts';

/** A worker's task: what approving an item onto a target, or under a new name, would change. */
export function compareItem(db: Database, query: ComparisonQuery & { itemId: string }): Comparison {
  const item = requireItem(db, query.itemId);
  const target = chooseTarget(db, item, query);
  // An invalid item has no name that could be replaced.
  const name = item.status === 'invalid' ? item.name : (target?.name ?? query.name ?? item.name);
  const renamed = name !== item.name;

  const before = readManifest(db, target?.manifest ?? null);
  const after = renamed ? renamedFiles(db, { ...item, name }) : readManifest(db, item.manifest);
  return {
    name,
    renamed,
    target: target ? { ...target, version: target.latestVersion } : null,
    warnings: target ? overwriteWarnings(db, item, target) : null,
    earlierTarget: findEarlierTarget(db, item, target),
    checks: item.status === 'pending' ? recheck(db, item, after, before, target) : item.checks,
    files: compareFiles(db, before, after, query.patches),
  };
}

function chooseTarget(db: Database, item: ItemRow, { target, name }: ComparisonQuery) {
  if (target) return requireLiveSkill(db, target);
  return target === undefined && name === undefined ? findSkillByName(db, item.name) : undefined;
}

/** After a rename, the pusher goes on using the old name, which alone would lead to the wrong skill. */
function findEarlierTarget(db: Database, item: ItemRow, target?: LatestSkill) {
  const [last] = itemsOf(db, item.submitterId, item.name)(['approved']);
  const skill = last?.result ? findSkillByName(db, last.result.skill) : undefined;
  return skill && skill.name !== item.name && skill.id !== target?.id ? skill : null;
}

function overwriteWarnings(
  db: Database,
  item: ItemRow,
  target: LatestSkill,
): Comparison['warnings'] {
  return {
    unsavedEdits: hasUnsavedEdits(db, target),
    newerVersion: target.versionCreatedAt > item.createdAt,
    declaredVersion: { from: target.declaredVersion, to: item.declaredVersion },
  };
}

/** The stored findings were made against the skill of the same name, as it was at the push. */
function recheck(
  db: Database,
  item: ItemRow,
  after: SkillFile[],
  before: SkillFile[],
  target?: LatestSkill,
): Finding[] {
  const metadata = parseSkillMd(readFile(db, item.manifest, SKILL_FILE).toString());
  const fresh = arrangeFindings(
    checkChange(after, metadata, target && { ...target, files: before }),
  );
  return mostSeriousFirst([...fresh, ...item.checks.filter((stored) => !isAboutChange(stored))]);
}
