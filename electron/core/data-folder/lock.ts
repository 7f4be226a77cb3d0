import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { isBusy } from '../database/connection.ts';
import { StartError } from '../start-error.ts';

/**
 * Claims a data folder, making it if need be, and returns the function that releases it. The claim is SQLite's lock on an
 * empty database, which the system drops when the process ends, however it ends.
 */
export function claimFolder(folder: string, holder: string): () => void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const holderFile = join(folder, 'holder.txt');
  const lock = new Sqlite(join(folder, 'lock'), { timeout: 0 });
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    writeFileSync(holderFile, `${holder} (process ${process.pid})`);
  } catch (error) {
    lock.close();
    if (!isBusy(error)) throw error;
    const other = existsSync(holderFile) ? readFileSync(holderFile, 'utf8') : 'Skilldesk';
    throw new StartError('folder_in_use', { folder, holder: other });
  }
  return () => {
    rmSync(holderFile, { force: true });
    lock.close();
  };
}
