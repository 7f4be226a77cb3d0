import {
  closeSync,
  copyFileSync,
  existsSync,
  fsyncSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { failure } from '#shared/errors/app-error.ts';
import { reading } from '../database/read-only.ts';
import { codeOf } from '../http/code-of.ts';
import { verifyFile, type DatabaseFile } from './verify.ts';

export const PARTIAL = '.partial';

/** Writes one moment of a database to a new file, and returns its size. A damaged one is never kept. */
export function writeBackup({ path, format, target }: DatabaseFile & { target: string }): number {
  requireFolder(dirname(target));
  if (existsSync(target)) throw failure('backup_exists', { path: target });
  copyDatabase(path, target, (copy) => {
    if (!verifyFile({ path: copy, format }).ok) throw failure('database_damaged');
  });
  return statSync(target).size;
}

/** A chosen folder is never made: that would fill the mount point of a disk that is not connected. */
export function requireFolder(path: string): void {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    throw failure('backup_folder_missing', { path });
  }
}

/** `target` appears whole and on disk once `finish` has seen the copy, or not at all. */
export function copyDatabase(source: string, target: string, finish: (copy: string) => void): void {
  const copy = target + PARTIAL;
  const clear = () => {
    for (const ending of ['', '-journal', '-wal', '-shm']) rmSync(copy + ending, { force: true });
  };
  try {
    clear();
    // Made first, so that it is never readable by others.
    writeFileSync(copy, '', { mode: 0o600 });
    reading(source, (db) => db.$client.prepare('VACUUM INTO ?').run(copy));
    finish(copy);
    flush(copy, 'r+');
    renameSync(copy, target);
    flushFolder(dirname(target));
  } finally {
    clear();
  }
}

/** The backups' folder may be a mount of another disk, to which nothing can be renamed. */
export function move(from: string, to: string): void {
  try {
    renameSync(from, to);
  } catch (error) {
    if (codeOf(error) !== 'EXDEV') throw error;
    copyFileSync(from, to);
    flush(to, 'r+');
    flushFolder(dirname(to));
    rmSync(from);
  }
}

/** Makes renames in a folder last. Windows cannot open one. */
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
