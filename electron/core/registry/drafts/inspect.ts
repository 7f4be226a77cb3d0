import type { Database } from '#core/platform/database/connection.ts';
import { readBlob, readManifest } from '#core/platform/files/read.ts';
import { checkChange } from '#shared/registry/checks/checks.ts';
import type { TextFile } from '#shared/registry/checks/text-file.ts';
import type { DraftChecks } from '#shared/registry/drafts/schemas.ts';
import { failure } from '#shared/registry/errors.ts';
import { asProblem } from '#shared/registry/findings/as-problem.ts';
import { arrangeFindings, finding, type Finding } from '#shared/registry/findings/finding.ts';
import { KIND_READERS } from '#shared/registry/kinds/readers.ts';
import { checkConflicts } from '#shared/registry/merge/markers.ts';
import { pluginFilesOf } from '#shared/registry/plugins/files.ts';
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
import { findNamesake, requireVersion } from '../skills/queries.ts';
import { baseManifestOf, type DraftRow } from './queries.ts';
import { entriesOf, storeFileList } from './store.ts';

/** Checks a draft, in a worker. */
export async function checkDraft(db: Database, draft: DraftRow): Promise<DraftChecks> {
  const { skill, texts, checks } = await inspectDraft(db, draft);
  const repositoryLicence = findInheritedLicence(db, baseManifestOf(db, draft));
  const analysis = skill.digest
    ? await previewAnalysis(db, { ...skill, repositoryLicence })
    : undefined;
  const target = draft.skillId ? findNamesake(db, draft) : undefined;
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
    manifest: await storeFileList(db, draft.kind, skill.files, now),
  };
}

/** The draft goes through the code that judges a push, and then meets the editor's own checks. */
async function inspectDraft(db: Database, draft: DraftRow) {
  const folder = {
    kind: draft.kind,
    prefix: '',
    entries: entriesOf(db, draft.manifest),
    skipped: [],
  };
  const skill = await inspectSkill(folder, () => [], openerFor(db));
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
    return findNamesake(db, { ...draft, name })
      ? [finding('draft.name-taken', namePlace, { name })]
      : [];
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

function costOf(skill: InspectedSkill, texts: TextFile[]): TokenCost {
  const prompts = KIND_READERS[skill.kind].promptsOf(pluginFilesOf(texts), skill);
  const isAlways = new Map(prompts.map(({ path, isAlwaysLoaded }) => [path, isAlwaysLoaded]));
  const total = (when: boolean | undefined) =>
    texts
      .filter(({ path }) => isAlways.get(path) === when)
      .reduce((sum, { text }) => sum + estimateTokens(text), 0);
  const listed = prompts.filter(({ isAlwaysLoaded }) => !isAlwaysLoaded);
  return {
    always: listed.reduce((sum, prompt) => sum + alwaysLoadedCost(prompt), total(true)),
    onUse: total(false),
    onDemand: total(undefined),
  };
}
