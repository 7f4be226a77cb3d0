import { lstatSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { LoadedFile } from '#core/platform/files/content.ts';
import { parentsOf } from '#shared/registry/files/portable-paths.ts';

/** What the new content has at a path: nothing, a folder, a file's bytes, or something else. */
type Lookup = (path: string) => undefined | 'folder' | 'other' | Buffer;

export interface Carry {
  /** The local files and folders that move into the new content. */
  carried: string[];
  /** The local files whose place the new content takes. */
  displaced: string[];
}

/** Decides what becomes of the `local` entries of a folder when other content replaces it. */
export function planCarry(folder: string, local: string[], lookUp: Lookup): Carry {
  const carry: Carry = { carried: [], displaced: [] };
  function place(path: string): void {
    const stats = lstatSync(join(folder, path), { throwIfNoEntry: false });
    if (!stats) return;
    const isBlocked = parentsOf(path).some((parent) => (lookUp(parent) ?? 'folder') !== 'folder');
    const other = isBlocked ? 'other' : lookUp(path);
    if (other === undefined) carry.carried.push(path);
    else if (other === 'folder' && stats.isDirectory()) {
      for (const name of readdirSync(join(folder, path))) place(`${path}/${name}`);
    } else {
      const mayBeSame = typeof other !== 'string' && stats.isFile() && stats.size === other.length;
      if (!mayBeSame || !other.equals(readFileSync(join(folder, path)))) carry.displaced.push(path);
    }
  }
  for (const path of local) place(path);
  return carry;
}

export function lookUpInFiles(files: LoadedFile[]): Lookup {
  const contents = new Map(files.map(({ path, bytes }) => [path, bytes]));
  const folders = new Set(files.flatMap(({ path }) => parentsOf(path)));
  return (path) => contents.get(path) ?? (folders.has(path) ? 'folder' : undefined);
}

/** Asks the disk, which may hold two names to be the same that differ in case. */
export function lookUpOnDisk(folder: string): Lookup {
  const isFolder = lstatSync(folder).isDirectory();
  return (path) => {
    if (!isFolder) return 'other';
    const stats = lstatSync(join(folder, path), { throwIfNoEntry: false });
    if (!stats) return undefined;
    if (stats.isFile()) return readFileSync(join(folder, path));
    return stats.isDirectory() ? 'folder' : 'other';
  };
}

/**
 * Moves the local files by renaming and never by copying, so an environment of any size keeps its
 * links, modes and times.
 */
export function moveLocalFiles(
  from: string,
  to: string,
  paths: string[],
  move: (from: string, to: string) => void,
): void {
  for (const path of paths) {
    mkdirSync(dirname(join(to, path)), { recursive: true });
    move(join(from, path), join(to, path));
  }
}
