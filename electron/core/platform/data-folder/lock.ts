import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { isBusy } from '../database/connection.ts';
import { StartError } from '../start-error.ts';

const addressFileIn = (folder: string) => join(folder, 'address.txt');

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
    rmSync(addressFileIn(folder), { force: true });
    writeFileSync(holderFile, `${holder} (process ${process.pid})`);
  } catch (error) {
    lock.close();
    if (!isBusy(error)) throw error;
    const other = existsSync(holderFile) ? readFileSync(holderFile, 'utf8') : 'Skilldesk';
    throw new StartError('folder_in_use', { folder, holder: other });
  }
  return () => {
    rmSync(addressFileIn(folder), { force: true });
    rmSync(holderFile, { force: true });
    lock.close();
  };
}

/** Records where the process that holds the folder listens, for as long as it holds it. */
export function noteAddress(folder: string, url: string): void {
  writeFileSync(addressFileIn(folder), url);
}

/** Returns the address at which the folder is being served, if it is. */
export function readAddress(folder: string): string | undefined {
  try {
    // Only a claim tells a running holder from a killed one, whose port another program may have now.
    claimFolder(folder, 'skilldesk')();
  } catch (error) {
    if (!(error instanceof StartError)) throw error;
  }
  const file = addressFileIn(folder);
  return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
}
