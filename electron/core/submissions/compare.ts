import type { Comparison, ComparisonQuery } from '#shared/submissions/review-schemas.ts';
import type { Database } from '../database/connection.ts';
import { hasUnsavedEdits } from '../drafts/queries.ts';
import { compareFiles } from '../files/patches.ts';
import { readManifest } from '../files/read.ts';
import { overlapFinder } from '../findings/overlap.ts';
import { findSkillByName, requireLiveSkill, type LatestSkill } from '../skills/queries.ts';
import { judgeItem } from './assess.ts';
import { requireItem } from './items.ts';
import { filesUnder } from './rename.ts';
import type { ItemRow } from './tables.ts';
import { findDefaultTarget, findEarlierTarget, findEdits } from './target.ts';

/** A worker's task: what approving an item onto a target, or under a new name, would change. */
export function compareItem(db: Database, query: ComparisonQuery & { itemId: string }): Comparison {
  const item = requireItem(db, query.itemId);
  const target = chooseTarget(db, item, query);
  // An invalid item has no name that could be replaced.
  const name = item.status === 'invalid' ? item.name : (target?.name ?? query.name ?? item.name);
  const { risk, checks } =
    item.status === 'pending'
      ? judgeItem(db, item, { name, target }, overlapFinder(db))
      : { risk: null, checks: item.checks };

  const [earlier, edits] = [findEarlierTarget(db, item), target && findEdits(db, item, target)];
  const before = readManifest(db, target?.manifest ?? null);
  return {
    name,
    renamed: name !== item.name,
    target: target ? { ...target, version: target.latestVersion } : null,
    warnings: target ? overwriteWarnings(db, item, target) : null,
    earlierTarget: earlier && earlier.id !== target?.id ? earlier : null,
    edits: edits ? { baseVersion: edits.base?.version ?? null, olderCopy: edits.olderCopy } : null,
    risk,
    checks,
    files: compareFiles(db, before, filesUnder(db, item, name), query.patches),
  };
}

function chooseTarget(db: Database, item: ItemRow, { target, name }: ComparisonQuery) {
  if (target) return requireLiveSkill(db, target);
  if (target !== undefined || name !== undefined) return undefined;
  return item.status === 'pending' ? findDefaultTarget(db, item) : findSkillByName(db, item.name);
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
