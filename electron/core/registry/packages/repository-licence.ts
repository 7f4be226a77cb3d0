import { KB } from '#shared/platform/limits.ts';
import type { Licence } from '#shared/registry/capabilities/card.ts';
import { parentsOf } from '#shared/registry/files/portable-paths.ts';
import { strictestOf } from '../licences/copying.ts';
import { readLicenceText } from '../licences/texts.ts';
import type { FileTree, TreeFile } from './file-tree.ts';

const FILE_NAMES = ['LICENSE', 'LICENCE', 'License', 'license', 'COPYING', 'UNLICENSE'].flatMap(
  (name) => [name, `${name}.md`, `${name}.txt`],
);
const MAX_BYTES = 256 * KB;
/** How many folders above a skill are searched. */
const MAX_HEIGHT = 8;

/** Finds the nearest licence file above each of the skills with these prefixes. */
export async function findRepositoryLicences<File extends TreeFile>(
  tree: FileTree<File>,
  skills: string[],
): Promise<Map<string, Licence>> {
  const [byFolder, bySkill] = [new Map<string, Licence | undefined>(), new Map<string, Licence>()];
  for (const skill of skills) {
    const above = ['', ...parentsOf(skill).map((folder) => `${folder}/`)].slice(
      -MAX_HEIGHT - 1,
      -1,
    );
    for (const folder of above) {
      if (!byFolder.has(folder)) byFolder.set(folder, await licenceIn(tree, folder));
      const licence = byFolder.get(folder);
      if (licence) bySkill.set(skill, licence);
    }
  }
  return bySkill;
}

async function licenceIn<File extends TreeFile>(tree: FileTree<File>, folder: string) {
  const found: Licence[] = [];
  for (const path of FILE_NAMES) {
    const file = tree.at(folder + path);
    if (!file || file.link !== undefined || file.size === 0 || file.size > MAX_BYTES) continue;
    found.push({ ...readLicenceText((await tree.read(file)).toString()), path, inherited: true });
  }
  return strictestOf(found);
}
