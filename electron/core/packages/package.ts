import { failure } from '#shared/errors/app-error.ts';
import { finding, type Finding } from '#shared/findings/finding.ts';
import { LIMITS } from '#shared/limits.ts';
import { isValidName } from '#shared/skill-md/name.ts';
import { Opener } from '../readers/opener.ts';
import { findSkillFolders } from './layout.ts';
import { checkLeftBehind, isPluginPart } from './plugin-parts.ts';
import { inspectSkill, type CurrentFiles, type InspectedSkill } from './skill.ts';
import { listZip } from './zip.ts';

export interface InspectedPackage {
  skills: InspectedSkill[];
  /** Findings that belong to no one skill. */
  findings: Finding[];
}

/** Unpacks and judges a zip. A fault of the zip refuses it; a fault of a skill is that skill's finding. */
export async function inspectPackage(
  zip: Buffer,
  currentFiles: CurrentFiles,
): Promise<InspectedPackage> {
  const { folders, strays, skipped } = findSkillFolders(await listZip(zip));
  if (folders.length === 0) throw failure('package_no_skill');
  if (folders.length > LIMITS.skillsPerZip) {
    throw failure('package_too_many_skills', { count: folders.length, limit: LIMITS.skillsPerZip });
  }
  // Strays are not kept, but damage to one says that the whole zip cannot be trusted.
  for (const stray of strays) await stray.read();

  const pluginParts = strays.map(({ path }) => path).filter(isPluginPart);
  // The command line runs this on Node 20, which has no Map.groupBy.
  const namesakes = new Map<string | InspectedSkill, InspectedSkill[]>();
  const opener = new Opener();
  for (const folder of folders) {
    const skill = await inspectSkill(folder, currentFiles, opener);
    skill.findings.push(...checkLeftBehind(folder.prefix, pluginParts));
    const key = isValidName(skill.name) ? skill.name : skill;
    namesakes.set(key, [...(namesakes.get(key) ?? []), skill]);
  }
  return { skills: [...namesakes.values()].flatMap(mergeNamesakes), findings: skipped };
}

/** Repositories keep a copy of a skill for each agent. Identical copies are one; others are ambiguous. */
function mergeNamesakes(copies: InspectedSkill[]): InspectedSkill[] {
  const [first, ...others] = copies;
  if (!first || others.length === 0) return copies;
  // Skills whose files were not read cannot be compared, and each has a fault of its own to report.
  if (copies.every(({ digest }) => digest === null)) return copies;

  if (others.every(({ digest }) => digest === first.digest)) {
    const leftOut = others.map(({ folder }) => finding('skipped.copy', {}, { folder }));
    return [{ ...first, findings: [...first.findings, ...leftOut] }];
  }
  const folders = copies.map(({ folder }) => folder).join(', ');
  const ambiguous = finding('structure.same-name', {}, { name: first.name, folders });
  return [{ ...first, files: [], digest: null, findings: [ambiguous] }];
}
