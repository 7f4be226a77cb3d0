import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { failure } from '#shared/errors/app-error.ts';
import { placesIn } from '../data-folder/places.ts';
import { READ_PATIENCE_MS, type Database } from './connection.ts';

/** Lends a connection that can change nothing, and so works beside a running Skilldesk. */
export function reading<Result>(path: string, work: (db: Database) => Result): Result {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) {
    throw failure('database_not_found', { path });
  }
  if (wasEmptied(path)) throw failure('database_damaged');
  const sqlite = new Sqlite(path, { readonly: true, timeout: READ_PATIENCE_MS });
  try {
    return work(drizzle(sqlite, { casing: 'snake_case' }));
  } finally {
    sqlite.close();
  }
}

/** SQLite takes an empty file for a new database, and deletes its log. A first start that failed leaves one too. */
function wasEmptied(path: string): boolean {
  const sizeOf = (file: string) => statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  const { database, logs, backups } = placesIn(dirname(path));
  const wasInUse = path === database && (existsSync(logs) || existsSync(backups));
  return sizeOf(path) === 0 && (wasInUse || sizeOf(`${path}-wal`) > 0);
}

/** Counts the migrations that a database has had. */
export function formatOf(db: Database): number {
  return Number(db.$client.pragma('user_version', { simple: true }));
}
