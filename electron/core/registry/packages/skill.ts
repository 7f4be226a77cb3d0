import {
  describeUnhashed,
  digestOf,
  isText,
  withHash,
  type LoadedFile,
  type UnhashedFile,
} from '#core/platform/files/content.ts';
import { fileNameOf, SKILL_FILE, type SkillFile } from '#shared/platform/files/manifest.ts';
import { LIMITS } from '#shared/platform/limits.ts';
import { checkContent } from '#shared/registry/checks/checks.ts';
import { checkPaths } from '#shared/registry/files/portable-paths.ts';
import { checkSize } from '#shared/registry/files/size.ts';
import { finding, type Finding } from '#shared/registry/findings/finding.ts';
import {
  parseSkillMd,
  unreadableSkill,
  type SkillMetadata,
} from '#shared/registry/skill-md/parse.ts';
import { repairSkillMd } from '#shared/registry/skill-md/repair.ts';
import { ContainerOpener, type Opened } from '../readers/opener.ts';
import { readFileContent } from '../readers/read.ts';
import { isSkillFile, type SkillFolder } from './layout.ts';

export interface InspectedSkill extends SkillMetadata {
  folder: string;
  /** What changed in the skill, if the package says. */
  message?: string;
  repositoryLicence?: SkillFolder['repositoryLicence'];
  /**
   * The list is empty, and there is no digest, for a skill that is too large or has paths that
   * cannot be kept.
   */
  files: (LoadedFile & { opened?: Opened | null })[];
  digest: string | null;
}

/** The files of a skill's current version, whose modes stand in where a zip has none. */
export type CurrentFiles = (name: string) => SkillFile[];

/** The skills of one push share an `opener`, and with it the limits on what is unpacked. */
export async function inspectSkill(
  source: SkillFolder,
  currentFiles: CurrentFiles,
  opener = new ContainerOpener(),
): Promise<InspectedSkill> {
  const { entries, prefix, skipped, message, repositoryLicence } = source;
  const folder = prefix.slice(0, -1);
  const main = await readSkillMd(source);
  const name = main.metadata.name || fileNameOf(folder) || SKILL_FILE;
  const findings = [...main.metadata.findings, ...main.repairs, ...skipped];
  const skill = { ...main.metadata, name, folder, message, repositoryLicence };

  const oversize = checkSize(entries);
  const faults = oversize.length > 0 ? oversize : checkPaths(entries.map(({ path }) => path));
  if (faults.length > 0) {
    return { ...skill, findings: [...faults, ...findings], files: [], digest: null };
  }

  const needsModes = entries.some(({ executable }) => executable === undefined);
  const current = new Map(needsModes ? currentFiles(name).map((file) => [file.path, file]) : []);
  const read: (UnhashedFile & { opened?: Opened | null })[] = [];
  // The files are read all at once, so that they are unpacked on every core.
  const contents = await Promise.all(
    entries.map(async (entry) => {
      const isMain = isSkillFile(entry.path);
      const bytes = (isMain && main.bytes) || (await entry.read());
      return { entry, file: describeUnhashed(isMain ? SKILL_FILE : entry.path, bytes, false) };
    }),
  );
  for (const { entry, file } of contents) {
    read.push({
      ...file,
      executable: entry.executable ?? current.get(file.path)?.executable ?? file.shebang,
      opened: await opener.open(file),
    });
  }
  const hashing = Promise.all(read.map(withHash));
  const scanned = checkContent(
    read.map((file) => ({ ...file, ...readFileContent(file, file.opened) })),
  );
  const files = await hashing;
  return { ...skill, findings: [...findings, ...scanned], files, digest: digestOf(files) };
}

async function readSkillMd({ entries }: SkillFolder) {
  const entry =
    entries.find(({ path }) => path === SKILL_FILE) ??
    entries.find(({ path }) => isSkillFile(path));
  const repairs: Finding[] = [];
  if (!entry || entry.size > LIMITS.skillBytes) return { metadata: unreadableSkill(), repairs };

  if (entry.path !== SKILL_FILE) {
    repairs.push(finding('repaired.file-name', { path: SKILL_FILE }, { name: entry.path }));
  }
  const bytes = await entry.read();
  if (!isText(bytes)) {
    return {
      metadata: unreadableSkill(finding('structure.not-utf8', { path: SKILL_FILE })),
      repairs,
      bytes,
    };
  }
  const repaired = repairSkillMd(bytes.toString());
  return {
    metadata: parseSkillMd(repaired.text),
    repairs: [...repairs, ...repaired.repairs],
    bytes: repaired.repairs.length > 0 ? Buffer.from(repaired.text) : bytes,
  };
}
