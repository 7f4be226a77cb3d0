import type { SkillFile } from '#shared/platform/files/manifest.ts';
import type { Licence } from '#shared/registry/capabilities/card.ts';
import type { CardPart } from '#shared/registry/plugins/schemas.ts';
import { strictestOf } from '../licences/copying.ts';
import { readLicence } from '../licences/read.ts';
import { prefixOf } from '../packages/file-tree.ts';

/** A plugin hands on its skills too, so the strictest of their licences and its own counts. */
export async function readLicenceWithParts(
  files: Omit<SkillFile, 'sha256'>[],
  readText: (path: string) => string | undefined,
  parts: Pick<CardPart, 'type' | 'path'>[] = [],
): Promise<Licence> {
  const own = await readLicence(files, readText);
  const licences = [own];
  const prefixes = parts.flatMap(({ type, path }) => (type === 'skill' && prefixOf(path)) || []);
  for (const prefix of prefixes) {
    const inside = files
      .filter(({ path }) => path.startsWith(prefix))
      .map((file) => ({ ...file, path: file.path.slice(prefix.length) }));
    const licence = await readLicence(inside, (path) => readText(prefix + path));
    licences.push({ ...licence, path: licence.path && prefix + licence.path });
  }
  return strictestOf(licences.filter(({ path }) => path)) ?? own;
}
