import { compareManifests, SKILL_FILE, type SkillFile } from '../files/manifest.ts';
import type { Finding } from '../findings/finding.ts';
import type { SkillMetadata } from '../skill-md/parse.ts';
import { checkBinaries } from './binary.ts';
import { checkScripts, isScript } from './script.ts';
import { checkSecrets } from './secret.ts';
import { checkUrls } from './url.ts';
import { checkVersion } from './version.ts';

/** A version to compare with. */
export interface Baseline {
  files: SkillFile[];
  declaredVersion: string | null;
}

/** The checks that depend on a skill's content alone. `text` is absent where there is none to scan. */
export function checkContent(files: (SkillFile & { text?: string })[]): Finding[] {
  // A host is reported at its first mention, so what runs or instructs comes first.
  const rank = (file: SkillFile) => (isScript(file) ? 0 : file.path === SKILL_FILE ? 1 : 2);
  const texts = files
    .toSorted((a, b) => rank(a) - rank(b))
    .flatMap(({ path, text }) => (text === undefined ? [] : { path, text }));
  return [...texts.flatMap(checkSecrets), ...checkUrls(texts), ...checkBinaries(files)];
}

/** The checks that depend on which version a skill would replace, if any. */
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

/** Whether checkChange made this finding, or the count of those it left out. */
export function isAboutChange({ code, values }: Finding): boolean {
  const subject = code === 'more' ? values?.code : code;
  return subject === 'script' || subject === 'version';
}
