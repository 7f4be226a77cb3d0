import { existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { failure } from '#shared/platform/errors.ts';
import { MB } from '#shared/platform/limits.ts';
import { dataFolderPaths } from '../data-folder/paths.ts';
import { StartError } from '../start-error.ts';
import { connect, type Database } from './connection.ts';
import { copyDatabase } from './copy.ts';
import { formatOf, withReadOnlyDatabase, wasInUse } from './read-only.ts';

/**
 * Checking a larger database would slow each start. Its damage is found when it is read or backed
 * up.
 */
const CHECKED_BYTES = 32 * MB;

/** Opens the database in the current format. `user_version` counts the migrations it has had. */
export function openMigrated(file: string, migrationsFolder: string): Database {
  const current = currentFormat(migrationsFolder);
  const format = readFormat(file);
  if (format > current) throw new StartError('database_newer', { file });

  const db = connect(file);
  if (format === current) return db;
  try {
    if (format > 0) {
      backUp(file, format);
    } else {
      // Auto-vacuum lets a sweep shrink the file. It can only be chosen by rebuilding, which is
      // free while the database is empty.
      db.$client.exec('PRAGMA auto_vacuum = INCREMENTAL; VACUUM');
    }
    migrate(db, migrationsFolder);
    return db;
  } catch (error) {
    db.$client.close();
    throw new StartError('upgrade_failed', { file, cause: String(error) });
  }
}

/** Brings an open database to the current format, in one transaction. */
export function migrate(db: Database, migrationsFolder: string): void {
  const migrations = readMigrationFiles({ migrationsFolder });
  const statements = migrations.slice(formatOf(db)).flatMap(({ sql }) => sql);
  if (statements.length > 0) apply(db.$client, statements, migrations.length);
}

export function currentFormat(migrationsFolder: string): number {
  return readMigrationFiles({ migrationsFolder }).length;
}

/**
 * The format is read without writing, so that a database which is then refused has not been
 * touched.
 */
function readFormat(file: string): number {
  if (!existsSync(file)) {
    if (wasInUse(file)) throw new StartError('database_missing', { file });
    return 0;
  }
  return withReadOnlyDatabase(file, (db) => {
    const isChecked = statSync(file).size <= CHECKED_BYTES;
    if (isChecked && db.$client.pragma('quick_check(1)', { simple: true }) !== 'ok') {
      throw failure('database_damaged');
    }
    return formatOf(db);
  });
}

/**
 * An earlier copy is not overwritten, since restoring an old backup leads to the same upgrade
 * again.
 */
function backUp(file: string, format: number): void {
  const { backups } = dataFolderPaths(dirname(file));
  const pathOf = (number: number) =>
    join(backups, `before-upgrade-from-${format}${number > 1 ? `-${number}` : ''}.db`);
  let number = 1;
  while (existsSync(pathOf(number))) number++;
  mkdirSync(backups, { recursive: true });
  copyDatabase(file, pathOf(number));
}

/**
 * Drizzle's migrator leaves foreign keys on, as the pragma in its SQL does nothing inside a
 * transaction, so rebuilding a table deletes the rows that refer to it. Here they are off, and
 * checked before the commit.
 */
function apply(sqlite: Sqlite.Database, statements: string[], format: number): void {
  const applyAll = sqlite.transaction(() => {
    for (const statement of statements) sqlite.exec(statement);
    const orphan = sqlite.prepare<[], { table: string }>('PRAGMA foreign_key_check').get();
    if (orphan) throw new Error(`rows of ${orphan.table} would lose what they refer to`);
    sqlite.pragma(`user_version = ${format}`);
  });
  sqlite.pragma('foreign_keys = OFF');
  applyAll.immediate();
  sqlite.pragma('foreign_keys = ON');
}
