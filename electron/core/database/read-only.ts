import { statSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { failure } from '#shared/errors/app-error.ts';
import { READ_PATIENCE_MS, type Database } from './connection.ts';

/** Lends a connection that can change nothing, and so works beside a running Skilldesk. */
export function reading<Result>(path: string, work: (db: Database) => Result): Result {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) {
    throw failure('database_not_found', { path });
  }
  const sqlite = new Sqlite(path, { readonly: true, timeout: READ_PATIENCE_MS });
  try {
    return work(drizzle(sqlite, { casing: 'snake_case' }));
  } finally {
    sqlite.close();
  }
}

/** Counts the migrations that a database has had. */
export function formatOf(db: Database): number {
  return Number(db.$client.pragma('user_version', { simple: true }));
}
