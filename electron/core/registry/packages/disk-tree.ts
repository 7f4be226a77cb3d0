import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { isWithin } from '#core/platform/disk/paths.ts';
import { indexFiles, type FileTree } from './file-tree.ts';
import { gitFiles } from './git-files.ts';
import { plainFiles } from './plain-files.ts';
import type { SourceFile } from './source-file.ts';

/** The repository that a folder is in, or else a plain folder. No link leads out of it. */
export interface Boundary {
  top: string;
  isRepository: boolean;
  /**
   * Lists what is not ignored under the first name of a path, so the rest of a large repository is
   * not read.
   */
  listingAround(path: string): ReturnType<typeof indexFiles<SourceFile>>;
}

/** Lists the files that git tracks or would add; with no repository, those that no .gitignore names. */
export function filesIn(folder: string): SourceFile[] {
  return gitFiles(folder, filesIn) ?? plainFiles(folder);
}

/** A home folder that keeps its dotfiles in git is no boundary: `~/.ssh` would be inside it. */
export function findRepository(folder: string, home: string): string | undefined {
  if (isWithin(folder, home)) return undefined;
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : findRepository(dirname(folder), home);
}

export function openBoundary(top: string, isRepository: boolean): Boundary {
  const listings = new Map<string, ReturnType<Boundary['listingAround']>>();
  const list = (name: string) =>
    isRepository ? (gitFiles(top, filesIn, name) ?? []) : plainFiles(top, name);
  function listingAround(path: string) {
    const [name = ''] = path.split('/');
    const listing = listings.get(name) ?? indexFiles(list(name));
    listings.set(name, listing);
    return listing;
  }
  return { top, isRepository, listingAround };
}

/** Returns the path from the boundary to a folder in it, with a final slash. */
export function prefixIn({ top }: Boundary, folder: string): string {
  return folder === top ? '' : `${relative(top, folder).replaceAll(sep, '/')}/`;
}

/**
 * Presents a boundary as a tree. Under `prefix` it has the files `own`, since that folder was asked
 * for by name, and may be one that git ignores. All paths are from the boundary's top.
 */
export function diskTree(
  boundary: Boundary,
  { prefix, own }: { prefix: string; own: SourceFile[] },
  isHidden: (path: string) => boolean,
): FileTree<SourceFile> {
  const inside = indexFiles(own);
  function listingOf(path: string) {
    if (`${path}/`.startsWith(prefix)) return inside;
    return exists(join(boundary.top, path)) ? boundary.listingAround(path) : undefined;
  }
  return {
    at: (path) => (path && !isHidden(path) ? listingOf(path)?.at(path) : undefined),
    under: (folder) =>
      listingOf(folder)
        ?.under(folder)
        .filter(({ path }) => !isHidden(path)) ?? [],
    read: ({ path }) => Promise.resolve(readFileSync(join(boundary.top, path))),
  };
}

function exists(path: string): boolean {
  try {
    lstatSync(path);
    return true;
  } catch {
    return false;
  }
}
