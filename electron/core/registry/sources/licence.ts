import { hash } from 'node:crypto';
import { fileNameOf, SKILL_FILE } from '#shared/platform/files/manifest.ts';
import { MB } from '#shared/platform/limits.ts';
import { isMainFile } from '#shared/registry/kinds/kind.ts';
import { LICENCE_FILE, withRepositoryLicence } from '../licences/read.ts';
import type { FileTree } from '../packages/file-tree.ts';
import type { SkillFolder } from '../packages/layout.ts';
import { repositoryLicenceFinder } from '../packages/repository-licence.ts';
import type { ZipEntry } from '../packages/zip.ts';
import { readLicenceWithParts } from '../plugins/licence.ts';
import type { EntryRow } from './tables.ts';

type Licence = EntryRow['licence'];

/**
 * Returns a function that gives a folder's licence as its card will, without reading all its files.
 * The path is from the top of the repository.
 */
export function licenceReader(tree: FileTree<ZipEntry>) {
  const findAbove = repositoryLicenceFinder(tree);
  return async (folder: SkillFolder) => {
    const [own, above] = [await readOwn(folder), await findAbove(folder.prefix)];
    const repositoryLicence = above?.licence;
    const { inherited, ...licence } = withRepositoryLicence(own, repositoryLicence).licence;
    if (licence.path === undefined) return { licence, repositoryLicence };

    const path = ((inherited && above?.folder) ?? folder.prefix) + licence.path;
    const file = inherited
      ? tree.at(path)
      : folder.entries.find((one) => one.path === licence.path);
    const terms = file && !licence.name ? hashOfTerms((await file.read()).toString()) : undefined;
    return { licence: { ...licence, path, terms }, repositoryLicence };
  };
}

async function readOwn({ kind = 'skill', entries }: SkillFolder) {
  const stating = entries.filter(({ path, size }) => {
    const name = kind === 'plugin' ? fileNameOf(path) : path;
    return size <= MB && (name === SKILL_FILE || LICENCE_FILE.test(name) || isMainFile(kind, path));
  });
  const texts = new Map<string, string>();
  for (const entry of stating) texts.set(entry.path, (await entry.read()).toString());
  const files = stating.map(({ path, size }) => ({
    path,
    size,
    executable: false,
    binary: false,
    shebang: false,
  }));
  const skills = files.flatMap(({ path }) =>
    fileNameOf(path) === SKILL_FILE ? { type: 'skill' as const, path } : [],
  );
  return { licence: await readLicenceWithParts(files, (path) => texts.get(path), skills) };
}

/** A new year, or lines that are wrapped anew, change no terms. */
function hashOfTerms(text: string): string {
  return hash('sha256', text.replace(/\b(?:19|20)\d\d\b|[\s\p{P}]/gu, '')).slice(0, 16);
}

export function isSameLicence(a: Licence, b: Licence): boolean {
  return a.name === b.name && a.copying === b.copying && a.terms === b.terms;
}
