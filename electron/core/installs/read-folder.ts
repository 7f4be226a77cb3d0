import {
  lstatSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  statSync,
  type Dirent,
  type Stats,
} from 'node:fs';
import { hash } from 'node:crypto';
import { join } from 'node:path';
import { LITTER } from '#shared/files/litter.ts';
import { fileNameOf } from '#shared/files/manifest.ts';
import { LIMITS } from '#shared/limits.ts';
import { describeFile, digestOf, type LoadedFile } from '../files/content.ts';

export interface FolderContent {
  files: LoadedFile[];
  /** A version's, if and only if the folder holds exactly that version. */
  digest: string;
}

/** What a package manager put there. */
export const DEPENDENCIES = /(?:^|\/)(?:node_modules|\.venv)\//;

/**
 * All that is in a folder but litter. A link, a git repository and what is past a skill's limits are
 * each stood in for by a note. `executables` stands in for the modes that Windows lacks.
 */
export function readFolder(folder: string, executables: string[] = []): FolderContent {
  const isThere = statSync(folder, { throwIfNoEntry: false })?.isDirectory();
  const rank = ({ path }: { path: string }) => Number(DEPENDENCIES.test(path));
  const [files, unread] = [new Array<LoadedFile>(), new Array<string>()];
  let bytes = 0;
  for (const { path, stats } of isThere
    ? [...walk(folder)].sort((a, b) => rank(a) - rank(b))
    : []) {
    if (files.length >= LIMITS.skillFiles || bytes + stats.size > LIMITS.skillBytes) {
      unread.push(JSON.stringify([path, stats.size, Math.floor(stats.mtimeMs / 1000)]));
    } else if (stats.isFile()) {
      const runs = process.platform === 'win32' ? executables.includes(path) : stats.mode & 0o100;
      files.push(describeFile(path, readFileSync(join(folder, path)), Boolean(runs)));
      bytes += stats.size;
    } else if (stats.isSymbolicLink()) {
      files.push(note(path, `A link to ${readlinkSync(join(folder, path))}`));
    } else files.push(note(path, stats.isDirectory() ? 'A git repository' : 'A device'));
  }
  if (unread.length > 0) {
    files.push(
      note(
        '…',
        `${unread.length} more files, too many or too large to show\n${hash('sha256', unread.join())}`,
      ),
    );
  }
  return { files, digest: digestOf(files) };
}

function* walk(folder: string, prefix = ''): Generator<{ path: string; stats: Stats }> {
  for (const path of readdirSync(join(folder, prefix))
    .sort()
    .map((name) => prefix + name)) {
    const isGit = fileNameOf(path) === '.git';
    if (LITTER.test(path) && !isGit) continue;
    const stats = lstatSync(join(folder, path));
    if (stats.isDirectory() && !isGit) yield* walk(folder, `${path}/`);
    else yield { path, stats };
  }
}

function note(path: string, text: string): LoadedFile {
  return describeFile(path, Buffer.from(`${text}\n`), false);
}

/** Changes whenever what is at a path does. Null if nothing is. */
export function fingerprintOf(path: string, executables?: string[]): string | null {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return null;
  if (stats.isSymbolicLink()) return `link ${readlinkSync(path)}`;
  return stats.isDirectory() ? readFolder(path, executables).digest : `file ${stats.mtimeMs}`;
}

/** None, for a folder that is missing or closed to the user. */
export function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
