import { accessSync, constants, existsSync, readdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { failure } from '#shared/platform/errors.ts';
import { dataFolderPaths } from '../data-folder/paths.ts';
import { READ_TIMEOUT_MS, type Database } from './connection.ts';

/** Lends a connection that can change nothing, and so works beside a running Skilldesk. */
export function withReadOnlyDatabase<Result>(path: string, work: (db: Database) => Result): Result {
  const db = openReadOnly(path);
  try {
    return work(db);
  } finally {
    db.$client.close();
  }
}

export function openReadOnly(path: string): Database {
  const facts = statSync(path, { throwIfNoEntry: false });
  if (!facts?.isFile()) throw failure('database_not_found', { path });
  // SQLite takes a file of one byte or none for a new database, and deletes its log.
  if (facts.size <= 1 && wasInUse(path)) throw failure('database_damaged');
  try {
    accessSync(path, constants.R_OK);
  } catch {
    throw failure('database_unreadable', { path });
  }
  const sqlite = new Sqlite(path, { readonly: true, timeout: READ_TIMEOUT_MS });
  return drizzle(sqlite, { casing: 'snake_case' });
}

/** Whether there was data at `path`. A first start that failed leaves none of these traces. */
export function wasInUse(path: string): boolean {
  if (statSync(`${path}-wal`, { throwIfNoEntry: false })?.size) return true;
  const { database, logs, backups } = dataFolderPaths(dirname(path));
  const hasBackups = () =>
    existsSync(backups) && readdirSync(backups).some((name) => name.endsWith('.db'));
  return path === database && (existsSync(logs) || hasBackups());
}

/** Counts the migrations that a database has had. */
export function formatOf(db: Database): number {
  return Number(db.$client.pragma('user_version', { simple: true }));
}
