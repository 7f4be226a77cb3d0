import { lstatSync, readdirSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { LITTER } from '#shared/files/litter.ts';
import { LIMITS } from '#shared/limits.ts';
import { describeFile, digestOf, type LoadedFile } from '../files/content.ts';

export interface FolderContent {
  files: LoadedFile[];
  /** A version's, if and only if the folder holds exactly that version. */
  digest: string;
}

/**
 * All that is in a folder but litter, as far as a skill's limits. A link within it is not followed.
 * `executables` stands in for the modes that Windows lacks.
 */
export function readFolder(folder: string, executables: string[] = []): FolderContent {
  const files: LoadedFile[] = [];
  let [bytes, isWhole] = [0, true];

  function read(prefix: string) {
    for (const name of readdirSync(join(folder, prefix)).sort()) {
      const [path, onDisk] = [prefix + name, join(folder, prefix, name)];
      if (LITTER.test(name) || !isWhole) continue;
      const stats = lstatSync(onDisk);
      bytes += stats.isFile() ? stats.size : 0;
      isWhole = bytes <= LIMITS.skillBytes && files.length < LIMITS.skillFiles;
      if (!isWhole) return;
      if (stats.isDirectory()) read(`${path}/`);
      else if (!stats.isFile()) files.push(standInFor(path, onDisk));
      else {
        const runs = process.platform === 'win32' ? executables.includes(path) : stats.mode & 0o100;
        files.push(describeFile(path, readFileSync(onDisk), Boolean(runs)));
      }
    }
  }
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) read('');
  // No version has a file without a name.
  const rest = describeFile('', Buffer.alloc(0), false);
  return { files, digest: digestOf(isWhole ? files : [...files, rest]) };
}

function standInFor(path: string, onDisk: string): LoadedFile {
  const text = lstatSync(onDisk).isSymbolicLink()
    ? `A link to ${readlinkSync(onDisk)}`
    : 'A device';
  return describeFile(path, Buffer.from(`${text}\n`), false);
}

/** Changes whenever what is at a path does. Null if nothing is. */
export function fingerprintOf(path: string, executables?: string[]): string | null {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return null;
  if (stats.isSymbolicLink()) return `link ${readlinkSync(path)}`;
  return stats.isDirectory() ? readFolder(path, executables).digest : `file ${stats.mtimeMs}`;
}
