import { closeSync, copyFileSync, fsyncSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { renameWithRetries } from '../disk/rename.ts';
import { codeOf } from '../http/code-of.ts';
import { withReadOnlyDatabase } from './read-only.ts';

export const PARTIAL = '.partial';

/** `target` appears whole and on disk once `finish` has seen the copy, or not at all. */
export function copyDatabase(
  source: string,
  target: string,
  finish?: (copy: string) => void,
): void {
  const copy = target + PARTIAL;
  const clear = () => {
    for (const ending of ['', '-journal', '-wal', '-shm']) rmSync(copy + ending, { force: true });
  };
  try {
    clear();
    // The file is created first, so that it is never readable by others.
    writeFileSync(copy, '', { mode: 0o600 });
    withReadOnlyDatabase(source, (db) => db.$client.prepare('VACUUM INTO ?').run(copy));
    finish?.(copy);
    flush(copy, 'r+');
    renameWithRetries(copy, target);
    flushFolder(dirname(target));
  } finally {
    clear();
  }
}

/** The backups' folder may be a mount of another disk, to which nothing can be renamed. */
export function move(from: string, to: string): void {
  try {
    renameWithRetries(from, to);
  } catch (error) {
    if (codeOf(error) !== 'EXDEV') throw error;
    try {
      copyFileSync(from, to + PARTIAL);
      flush(to + PARTIAL, 'r+');
      renameWithRetries(to + PARTIAL, to);
    } finally {
      rmSync(to + PARTIAL, { force: true });
    }
    flushFolder(dirname(to));
    rmSync(from);
  }
}

/** Flushes a folder, so that renames in it survive a crash. Windows cannot open a folder for this. */
export function flushFolder(path: string): void {
  if (process.platform !== 'win32') flush(path, 'r');
}

function flush(path: string, flags: string): void {
  const file = openSync(path, flags);
  try {
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}
