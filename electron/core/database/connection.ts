import Sqlite from 'better-sqlite3';
import { drizzle } from 'drizzle-orm/better-sqlite3';

/** Readers wait only while a crashed process's log is recovered. Writers wait in write.ts. */
export const READ_PATIENCE_MS = 5000;

export type Database = ReturnType<typeof connect>;

export function connect(file: string) {
  const sqlite = new Sqlite(file, { timeout: READ_PATIENCE_MS });
  // Takes effect only on a new file. Most bytes are blobs, which larger pages write faster.
  sqlite.pragma('page_size = 16384');
  sqlite.pragma('journal_mode = WAL');
  sqlite.pragma('synchronous = FULL');
  sqlite.pragma('foreign_keys = ON');
  return drizzle(sqlite, { casing: 'snake_case' });
}

export function isBusy(error: unknown): boolean {
  return error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_BUSY');
}
