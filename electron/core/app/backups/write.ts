import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { copyDatabase } from '#core/platform/database/copy.ts';
import { failure } from '#shared/app/errors.ts';
import { verifyFile, type DatabaseFile } from './verify.ts';

/**
 * Writes a snapshot of a database to a new file, and returns its size. A damaged copy is never
 * kept.
 */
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
  if (!isFolder(path)) throw failure('backup_folder_missing', { path });
}

export function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;
}
