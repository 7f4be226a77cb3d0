import { compareManifests, SKILL_FILE, type SkillFile } from '#shared/platform/files/manifest.ts';
import type { Finding } from '../findings/finding.ts';
import type { Kind } from '../kinds/kind.ts';
import type { SkillMetadata } from '../skill-md/parse.ts';
import { checkBinaries } from './binary.ts';
import { checkEnvFile } from './env-file.ts';
import { checkLinks } from './links.ts';
import { checkNamedFiles } from './named-files.ts';
import { standInsFor } from './parts.ts';
import { checkPlugin, checkPluginReferences, checkSkillAsPlugin } from './plugin.ts';
import { checkPortability } from './portability.ts';
import { checkPrivileges } from './privilege.ts';
import type { CheckedFile } from './reading.ts';
import { scanTexts } from './scan.ts';
import { checkScripts, isScript } from './script.ts';
import { SkillPaths } from './skill-paths.ts';
import { checkUninspected } from './uninspected.ts';
import { checkVersion } from './version.ts';

/** A version to compare with. */
export interface Baseline {
  files: SkillFile[];
  declaredVersion: string | null;
}

/** The codes that `checkContent` and the analysis of code give. */
export const CONTENT_CODES = new Set(
  `binary configuration credential-access encoded hidden-text instruction-override link
   portability privilege remote-exec secret syntax uninspected url`.split(/\s+/),
);

/** The checks that differ by kind: of what it has an agent do, and of the files that it names. */
const CHECKS_BY_KIND = {
  skill: { checkOwn: checkSkill, checkReferences: checkSkillReferences },
  plugin: { checkOwn: checkPlugin, checkReferences: checkPluginReferences },
} satisfies Record<Kind, object>;

/** Runs the checks that depend on the content alone. */
export function checkContent(files: CheckedFile[], kind: Kind = 'skill'): Finding[] {
  const { checkOwn, checkReferences } = CHECKS_BY_KIND[kind];
  const { standIns, restore } = standInsFor(files);
  // A host is reported at its first mention, so what runs or instructs comes first.
  const rank = (file: CheckedFile) => (isScript(file) ? 0 : file.path === SKILL_FILE ? 1 : 2);
  const texts = [...files.toSorted((a, b) => rank(a) - rank(b)), ...standIns].flatMap(
    ({ path, text, isScraps }) => (text === undefined ? [] : { path, text, isScraps }),
  );
  const [own, scanned] = [checkOwn(files), scanTexts(texts)];
  const placeKeyOf = ({ path, line }: Finding) => `${line} ${path}`;
  const secrets = new Set(scanned.filter(({ code }) => code === 'secret').map(placeKeyOf));
  return restore([
    ...own.filter((found) => found.code !== 'secret' || !secrets.has(placeKeyOf(found))),
    ...scanned,
    ...texts.flatMap(checkEnvFile),
    ...checkReferences(files),
    ...[...files, ...standIns].flatMap(checkUninspected),
    ...files.flatMap(checkPortability),
    ...checkBinaries(files),
  ]);
}

function checkSkill(files: CheckedFile[]): Finding[] {
  const text = files.find(({ path }) => path === SKILL_FILE)?.text;
  const granted = text === undefined ? [] : checkPrivileges({ path: SKILL_FILE, text });
  return [...granted, ...checkSkillAsPlugin(files)];
}

function checkSkillReferences(files: CheckedFile[]): Finding[] {
  const paths = new SkillPaths(files.map(({ path }) => path));
  const texts = files.flatMap(({ path, text, binary }) => (text && !binary ? { path, text } : []));
  const main = texts.find(({ path }) => path === SKILL_FILE);
  if (!main) return checkLinks(texts, paths);
  return [
    ...checkNamedFiles(main.text, paths),
    ...checkLinks([main, ...texts.filter((file) => file !== main)], paths),
  ];
}

/** Runs the checks that depend on which version a skill would replace, if any. */
export function checkChange(
  files: SkillFile[],
  metadata: SkillMetadata,
  baseline?: Baseline,
): Finding[] {
  const changes = compareManifests(baseline?.files ?? [], files);
  return [
    ...checkScripts(changes),
    ...checkVersion(changes, metadata, baseline?.declaredVersion ?? null),
  ];
}
