import { setTimeout as sleep } from 'node:timers/promises';
import { failure } from '#shared/errors/app-error.ts';
import { isBusy, READ_PATIENCE_MS, type Database } from './connection.ts';

const RETRY_MS = 1;
const WRITE_PATIENCE_MS = 30_000;

/**
 * Runs a synchronous change in an immediate transaction. SQLite's own wait for the write lock
 * would block the thread, so the waiting is done here, between turns of the event loop.
 */
export async function write<Result>(db: Database, change: () => Result): Promise<Result> {
  const sqlite = db.$client;
  const deadline = performance.now() + WRITE_PATIENCE_MS;
  while (!tryToBegin(db)) {
    if (performance.now() > deadline) throw failure('busy');
    await sleep(RETRY_MS);
  }
  try {
    const result = change();
    sqlite.exec('COMMIT');
    return result;
  } finally {
    if (sqlite.inTransaction) sqlite.exec('ROLLBACK');
  }
}

/** Between the batches of a long job: leaves the lock free long enough for a waiting writer. */
export function letOthersWrite(): Promise<void> {
  return sleep(2 * RETRY_MS);
}

function tryToBegin({ $client: sqlite }: Database): boolean {
  try {
    sqlite.exec('PRAGMA busy_timeout = 0; BEGIN IMMEDIATE');
    return true;
  } catch (error) {
    if (isBusy(error)) return false;
    throw error;
  } finally {
    sqlite.exec(`PRAGMA busy_timeout = ${READ_PATIENCE_MS}`);
  }
}
