import { sortByPath } from '#shared/platform/files/manifest.ts';

export interface TreeFile {
  /** The path has forward slashes on every system. */
  path: string;
  size: number;
  /** Where the file leads, from its own folder, if it is a link. */
  link?: string;
}

/**
 * All that a package may draw on: a repository, a folder or a zip. Links are resolved against this
 * and never by the system, so a file that is not listed here cannot be reached through one.
 */
export interface FileTree<File extends TreeFile> {
  at(path: string): File | undefined;
  /** Lists the files under a folder, at any depth. */
  under(folder: string): File[];
  read(file: File): Promise<Buffer>;
}

/** Builds a tree's lookups from a list of files. */
export function indexFiles<File extends TreeFile>(files: File[]): Omit<FileTree<File>, 'read'> {
  const sorted = sortByPath(files);
  const byPath = new Map(sorted.map((file) => [file.path, file]));
  function countBefore(path: string): number {
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((sorted[middle]?.path ?? '') < path) low = middle + 1;
      else high = middle;
    }
    return low;
  }
  return {
    at: (path) => byPath.get(path),
    // "0" is the character after "/".
    under: (folder) => sorted.slice(countBefore(`${folder}/`), countBefore(`${folder}0`)),
  };
}

/** Returns the folder of a path with a final slash, or an empty string at the top. */
export function prefixOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}
