import type { Database } from '#core/platform/database/connection.ts';
import { readBlob, readManifest } from '#core/platform/files/read.ts';
import { SKILL_FILE } from '#shared/platform/files/manifest.ts';
import { checkChange } from '#shared/registry/checks/checks.ts';
import type { TextFile } from '#shared/registry/checks/text-file.ts';
import type { DraftChecks } from '#shared/registry/drafts/schemas.ts';
import { failure } from '#shared/registry/errors.ts';
import { asProblem } from '#shared/registry/findings/as-problem.ts';
import { arrangeFindings, finding, type Finding } from '#shared/registry/findings/finding.ts';
import { checkConflicts } from '#shared/registry/merge/markers.ts';
import { isValidName } from '#shared/registry/skill-md/name.ts';
import {
  alwaysLoadedCost,
  estimateTokens,
  type TokenCost,
} from '#shared/registry/skill-md/tokens.ts';
import { toUpdateCard, withPlainAnalysis } from '../cards/analysis.ts';
import { previewAnalysis, previewStored } from '../cards/make.ts';
import { openerFor } from '../files/readings.ts';
import { findInheritedLicence } from '../licences/inherited.ts';
import { inspectSkill, type InspectedSkill } from '../packages/skill.ts';
import { publishedManifestOf } from '../skills/baseline.ts';
import { findSkillByName, requireVersion } from '../skills/queries.ts';
import { baseManifestOf, type DraftRow } from './queries.ts';
import { storeFileList } from './store.ts';

/** Checks a draft, in a worker. */
export async function checkDraft(db: Database, draft: DraftRow): Promise<DraftChecks> {
  const { skill, texts, checks } = await inspectDraft(db, draft);
  const repositoryLicence = findInheritedLicence(db, baseManifestOf(db, draft));
  const analysis = skill.digest
    ? await previewAnalysis(db, { ...skill, repositoryLicence })
    : undefined;
  const target = draft.skillId ? findSkillByName(db, draft.name) : undefined;
  const published = await previewStored(db, publishedManifestOf(db, target));
  return {
    revision: draft.revision,
    ...toUpdateCard(analysis, published),
    checks: arrangeFindings(withPlainAnalysis(checks, analysis)),
    tokens: costOf(skill, texts),
  };
}

/** Stores a draft as a push would be stored, in a worker. A draft with an error is refused. */
export async function storeAsVersion(
  db: Database,
  { draft, now }: { draft: DraftRow; now: number },
) {
  const { skill, checks } = await inspectDraft(db, draft);
  const error = checks.find(({ level }) => level === 'error');
  if (error) {
    const place = [error.path, error.line].filter(Boolean).join(':');
    throw failure('draft_has_errors', asProblem(error, `${place}: `));
  }
  const { name, description, declaredVersion } = skill;
  return {
    name,
    description,
    declaredVersion,
    manifest: await storeFileList(db, skill.files, now),
  };
}

/** The draft goes through the code that judges a push, and then meets the editor's own checks. */
async function inspectDraft(db: Database, draft: DraftRow) {
  const entries = readManifest(db, draft.manifest).map((file) => ({
    ...file,
    special: false,
    read: () => Promise.resolve(readBlob(db, file.sha256)),
  }));
  const skill = await inspectSkill({ prefix: '', entries, skipped: [] }, () => [], openerFor(db));
  const texts = skill.files
    .filter(({ binary }) => !binary)
    .map(({ path, bytes }) => ({ path, text: bytes.toString() }));

  const base = draft.skillId
    ? requireVersion(db, draft.skillId, draft.baseVersion ?? 0)
    : undefined;
  const baseline = base && { ...base, files: readManifest(db, base.manifest) };
  const checks = arrangeFindings([
    ...checkMarkers(db, draft, texts),
    ...checkName(db, draft, skill),
    ...skill.findings.map(asForecast),
    ...checkChange(skill.files, skill, baseline),
  ]);
  return { skill, texts, checks };
}

function checkMarkers(db: Database, { markedManifest }: DraftRow, texts: TextFile[]): Finding[] {
  const merged = new Map(readManifest(db, markedManifest).map((file) => [file.path, file]));
  return texts.flatMap((file) => {
    const marked = merged.get(file.path);
    return checkConflicts(file, 'draft', marked && readBlob(db, marked.sha256).toString());
  });
}

function checkName(db: Database, draft: DraftRow, { name, namePlace = {} }: InspectedSkill) {
  if (!isValidName(name)) return [];
  if (draft.skillId === null) {
    return findSkillByName(db, name) ? [finding('draft.name-taken', namePlace, { name })] : [];
  }
  return name === draft.name
    ? []
    : [finding('draft.name-changed', namePlace, { name: draft.name })];
}

/** A draft is never repaired, so its author is told what saving will do. */
function asForecast(found: Finding): Finding {
  const { code, reason, path, line, values } = found;
  if (code !== 'repaired') return found;
  switch (reason) {
    case 'colon':
    case 'hash':
    case 'syntax':
      return finding(`draft.${reason}`, { path, line }, { key: values?.key ?? '' });
    case 'bom':
    case 'dashes':
    case 'spaces':
    case 'line-endings':
      return finding(`draft.${reason}`, { path, line });
    default:
      return found;
  }
}

function costOf({ name, description }: InspectedSkill, texts: TextFile[]): TokenCost {
  const total = (files: TextFile[]) =>
    files.reduce((sum, { text }) => sum + estimateTokens(text), 0);
  return {
    always: alwaysLoadedCost({ name, description }),
    onUse: total(texts.filter(({ path }) => path === SKILL_FILE)),
    onDemand: total(texts.filter(({ path }) => path !== SKILL_FILE)),
  };
}
