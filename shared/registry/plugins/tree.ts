import { sortByPath } from '#shared/platform/files/manifest.ts';
import { LIMITS } from '#shared/platform/limits.ts';

export interface ListedFile {
  /** The path has forward slashes, and starts at the top of the repository or zip. */
  path: string;
  size: number;
}

export type ReadFile<File> = (file: File) => Promise<Uint8Array>;

/** The files of a repository or a zip, of which only a few are ever read. */
export interface Tree<File extends ListedFile> {
  files: File[];
  at(path: string): File | undefined;
  /** Lists the files under a prefix, at any depth. */
  under(prefix: string): File[];
  /** Gives undefined for a file that is missing, or too large to be a manifest. */
  text(path: string): Promise<string | undefined>;
}

export function treeOf<File extends ListedFile>(given: File[], read: ReadFile<File>): Tree<File> {
  const files = sortByPath(given);
  const byPath = new Map(files.map((file) => [file.path, file]));
  const texts = new Map<string, Promise<string>>();
  function countBefore(path: string): number {
    let [low, high] = [0, files.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((files[middle]?.path ?? '') < path) low = middle + 1;
      else high = middle;
    }
    return low;
  }
  async function text(path: string) {
    const file = byPath.get(path);
    if (!file || file.size > LIMITS.pluginJsonBytes) return undefined;
    const decoded = texts.get(path) ?? read(file).then((bytes) => new TextDecoder().decode(bytes));
    texts.set(path, decoded);
    return decoded;
  }
  return {
    files,
    at: (path) => byPath.get(path),
    // "0" is the character after "/".
    under: (prefix) =>
      prefix ? files.slice(countBefore(prefix), countBefore(`${prefix.slice(0, -1)}0`)) : files,
    text,
  };
}
