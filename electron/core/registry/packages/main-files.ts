import { isText } from '#core/platform/files/content.ts';
import { SKILL_FILE } from '#shared/platform/files/manifest.ts';
import { LIMITS, MB } from '#shared/platform/limits.ts';
import { finding, type Finding } from '#shared/registry/findings/finding.ts';
import { isMainFile, type Kind } from '#shared/registry/kinds/kind.ts';
import { readPluginMetadata } from '#shared/registry/plugins/manifest.ts';
import {
  parseSkillMd,
  unreadableSkill,
  type SkillMetadata,
} from '#shared/registry/skill-md/parse.ts';
import { repairSkillMd } from '#shared/registry/skill-md/repair.ts';
import { isSkillFile } from './layout.ts';
import type { ZipEntry } from './zip.ts';

interface Main {
  metadata: SkillMetadata;
  repairs: Finding[];
  /** All the entries, with any repaired one in place of the original. */
  entries: ZipEntry[];
}

/** How each kind's main files are read on the way in. A SKILL.md is repaired, and a plugin never is. */
export const READ_MAIN_FILES: Record<Kind, (entries: ZipEntry[]) => Promise<Main>> = {
  skill: readSkillMd,
  plugin: readManifests,
};

async function readSkillMd(given: ZipEntry[]): Promise<Main> {
  const entry =
    given.find(({ path }) => path === SKILL_FILE) ?? given.find(({ path }) => isSkillFile(path));
  if (!entry || entry.size > LIMITS.skillBytes) {
    return { metadata: unreadableSkill(), repairs: [], entries: given };
  }
  const renamed =
    entry.path === SKILL_FILE
      ? []
      : [finding('repaired.file-name', { path: SKILL_FILE }, { name: entry.path })];
  const withBytes = (bytes: Buffer) =>
    given.map((one) =>
      one === entry ? { ...one, path: SKILL_FILE, read: () => Promise.resolve(bytes) } : one,
    );

  const bytes = await entry.read();
  if (!isText(bytes)) {
    const metadata = unreadableSkill(finding('structure.not-utf8', { path: SKILL_FILE }));
    return { metadata, repairs: renamed, entries: withBytes(bytes) };
  }
  const { text, repairs } = repairSkillMd(bytes.toString());
  return {
    metadata: parseSkillMd(text),
    repairs: [...renamed, ...repairs],
    entries: withBytes(repairs.length > 0 ? Buffer.from(text) : bytes),
  };
}

async function readManifests(entries: ZipEntry[]): Promise<Main> {
  const texts = new Map<string, string | undefined>();
  for (const entry of entries.filter(({ path }) => isMainFile('plugin', path))) {
    const { path, size } = entry;
    if (size > LIMITS.pluginJsonBytes) {
      const values = { path, limit: LIMITS.pluginJsonBytes / MB };
      const metadata = unreadableSkill(finding('structure.manifest-too-large', { path }, values));
      return { metadata, repairs: [], entries };
    }
    const bytes = await entry.read();
    texts.set(path, isText(bytes) ? bytes.toString() : undefined);
  }
  const metadata = readPluginMetadata({
    paths: [...texts.keys()],
    read: (path) => texts.get(path),
  });
  return { metadata, repairs: [], entries };
}
