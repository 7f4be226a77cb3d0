import { KB } from '#shared/platform/limits.ts';
import type { Licence } from '#shared/registry/capabilities/card.ts';
import { parentsOf } from '#shared/registry/files/portable-paths.ts';
import { strictestOf } from '../licences/copying.ts';
import { readLicenceText } from '../licences/texts.ts';
import type { FileTree, TreeFile } from './file-tree.ts';

const FILE_NAMES = [
  'LICENSE',
  'LICENCE',
  'License',
  'license',
  'COPYING',
  'UNLICENSE',
  'LICENSE-MIT',
  'LICENSE-APACHE',
].flatMap((name) => [name, `${name}.md`, `${name}.txt`, `${name}.rst`]);
const MAX_BYTES = 256 * KB;
/** How many folders above a skill are searched. */
const MAX_HEIGHT = 8;

/** Returns a function that finds the nearest licence file above a skill's prefix, and its folder. */
export function repositoryLicenceFinder<File extends TreeFile>(tree: FileTree<File>) {
  const byFolder = new Map<string, Licence | undefined>();
  return async (skill: string): Promise<{ licence: Licence; folder: string } | undefined> => {
    const folders = ['', ...parentsOf(skill).map((folder) => `${folder}/`)];
    for (const folder of folders.slice(-MAX_HEIGHT - 1, -1).reverse()) {
      if (!byFolder.has(folder)) byFolder.set(folder, await licenceIn(tree, folder));
      const licence = byFolder.get(folder);
      if (licence) return { licence, folder };
    }
    return undefined;
  };
}

/** Finds the repository's licence for each of the skills with these prefixes. */
export async function findRepositoryLicences<File extends TreeFile>(
  tree: FileTree<File>,
  skills: string[],
): Promise<Map<string, Licence>> {
  const [findAbove, bySkill] = [repositoryLicenceFinder(tree), new Map<string, Licence>()];
  for (const skill of skills) {
    const found = await findAbove(skill);
    if (found) bySkill.set(skill, found.licence);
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
