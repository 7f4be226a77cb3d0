import { chmodSync, existsSync, mkdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { basename, join } from 'node:path';
import { desc, eq } from 'drizzle-orm';
import {
  completeEntry,
  recordAudit,
  THIS_COMPUTER,
  type Acting,
} from '#core/platform/audit/record.ts';
import { auditEntries } from '#core/platform/audit/tables.ts';
import { claimFolder } from '#core/platform/data-folder/lock.ts';
import { dataFolderPaths } from '#core/platform/data-folder/paths.ts';
import { connect, type Database } from '#core/platform/database/connection.ts';
import { copyDatabase, flushFolder, move } from '#core/platform/database/copy.ts';
import { currentFormat, migrate } from '#core/platform/database/migrate.ts';
import { rowId } from '#core/platform/database/paging.ts';
import { withReadOnlyDatabase } from '#core/platform/database/read-only.ts';
import { writeSync } from '#core/platform/database/write.ts';
import { renameWithRetries } from '#core/platform/disk/rename.ts';
import { attachListeners } from '#core/platform/hooks.ts';
import { deleteJobs } from '#core/platform/jobs/queue.ts';
import { jobs } from '#core/platform/jobs/tables.ts';
import { writeGroup } from '#core/platform/settings/write.ts';
import type { BackupOverview, BackupSettings } from '#shared/app/backups/routes.ts';
import { failure } from '#shared/app/errors.ts';
import { carryOverSchema, type CarryOver } from '#shared/platform/backups/carried.ts';
import { LISTENERS } from '../wiring.ts';
import { carryOver } from './carry-over.ts';
import { stampOf } from './files.ts';
import { BACKUP_JOB, readBackupSettings, SETTINGS_PREFIX } from './schedule.ts';
import { verifyFile, type DatabaseFile } from './verify.ts';

// A restore has two steps, so that a crash at any point leaves the old data or the new. Staging
// puts a checked copy beside the database. Once that is there, whoever next has the folder
// finishes: it carries revocations over into the copy, now that no more can be made, and swaps the
// two.

interface Staging extends DatabaseFile {
  folder: string;
  actor: Acting;
  now: number;
  /** Leaves the backup as it is: in its own format, and with nothing carried over. */
  exact?: boolean;
}

/**
 * Puts a checked copy of the backup beside the database, and returns where the present data will be
 * kept.
 */
export function stageRestore(staging: Staging): string {
  requireWhole(staging);
  return stage(staging);
}

function requireWhole({ path, format }: DatabaseFile): void {
  const [damage] = verifyFile({ path, format }).damage;
  if (!damage) return;
  const { code, id, details, message } = damage;
  throw failure.of('backup_damaged', { ...details, damage: code, id, path, problem: message });
}

function stage({ path, folder, actor, now, exact }: Staging): string {
  copyDatabase(path, dataFolderPaths(folder).incoming, (copy) =>
    changing(copy, (db) =>
      writeSync(db, (tx) => {
        // A backup holds the job that was making it, which would run again at once and delete older ones.
        deleteJobs(tx, eq(jobs.jobType, BACKUP_JOB.jobType));
        writeGroup(tx, SETTINGS_PREFIX, presentSettings(folder));
        const target = { id: 'backups', name: basename(path) };
        recordAudit(tx, actor, now, 'backup.restore', target, exact ? { exact } : { staged: true });
      }),
    ),
  );
  return keptPathIn(folder, stagingTimeOf(folder));
}

/**
 * Swaps a staged backup in, and returns where the replaced data was kept, if there was any. The
 * folder must be locked and the database closed.
 */
export function finishRestore(folder: string, migrationsFolder: string): string | undefined {
  const { database, incoming, backups, logs } = dataFolderPaths(folder);
  if (!existsSync(incoming)) return undefined;
  const stagedAt = stagingTimeOf(folder);
  const kept = keptPathIn(folder, stagedAt);
  try {
    changing(incoming, (db) => completeStaged(db, { folder, migrationsFolder, kept }));
    utimesSync(incoming, stagedAt, stagedAt);
    mkdirSync(backups, { recursive: true });
    // Marks the folder as used, so that no start makes a new database if this one is lost.
    mkdirSync(logs, { recursive: true });
    // The old database is moved and not copied, since it may be damaged. After a crash its log
    // holds its latest changes.
    for (const ending of ['', '-wal']) {
      if (!existsSync(database + ending)) continue;
      chmodSync(database + ending, 0o600);
      move(database + ending, kept + ending);
    }
  } catch (error) {
    // A restore that is reported as failed must not happen at some later start.
    for (const ending of existsSync(database) ? ['-wal', '-shm', ''] : []) {
      rmSync(incoming + ending, { force: true });
    }
    throw error;
  }
  rmSync(`${database}-shm`, { force: true });
  for (const one of [backups, folder]) flushFolder(one);
  renameWithRetries(incoming, database);
  flushFolder(folder);
  return existsSync(kept) ? kept : undefined;
}

/**
 * Carries revocations over into the staged copy, unless its audit log shows that an interrupted
 * attempt has done so.
 */
function completeStaged(
  db: Database,
  { folder, migrationsFolder, kept }: { folder: string; migrationsFolder: string; kept: string },
): void {
  const entry = lastRestoreEntry(db);
  if (!entry?.details.staged) return;
  const hasData = existsSync(dataFolderPaths(folder).database);
  if (hasData) migrate(db, migrationsFolder);
  attachListeners(db, LISTENERS);
  // The log that is compared must be the backup's own, without the entry for this restore.
  writeSync(db, (tx) =>
    completeEntry(tx, entry, () =>
      hasData
        ? { ...carryOver(tx, { folder, migrationsFolder, now: entry.createdAt }), keptAt: kept }
        : {},
    ),
  );
}

/** Stages and finishes a restore at once, in a folder that is not being served. */
export function restoreOffline(
  path: string,
  {
    folder,
    migrationsFolder,
    exact,
  }: { folder: string; migrationsFolder: string; exact?: boolean },
): CarryOver & { keptAt: string | null } {
  const backup = { path, format: currentFormat(migrationsFolder) };
  // The backup is checked before the folder is locked, since locking creates the folder.
  requireWhole(backup);
  const release = claimFolder(folder, 'skilldesk restore');
  try {
    // A restore that a crash interrupted may have moved the data away already.
    finishRestore(folder, migrationsFolder);
    stage({ ...backup, folder, exact, actor: THIS_COMPUTER, now: Date.now() });
    const keptAt = finishRestore(folder, migrationsFolder) ?? null;
    return {
      keptAt,
      ...carryOverIn(withReadOnlyDatabase(dataFolderPaths(folder).database, lastRestoreEntry)),
    };
  } finally {
    release();
  }
}

export function readLastRestore(db: Database): BackupOverview['lastRestore'] {
  const entry = lastRestoreEntry(db);
  return entry
    ? { ...carryOverIn(entry), name: entry.targetName, createdAt: entry.createdAt }
    : null;
}

function lastRestoreEntry(db: Database) {
  return db
    .select()
    .from(auditEntries)
    .where(eq(auditEntries.action, 'backup.restore'))
    .orderBy(desc(rowId(auditEntries)))
    .get();
}

function carryOverIn(entry: ReturnType<typeof lastRestoreEntry>): CarryOver {
  return carryOverSchema.safeParse(entry?.details).data ?? { carriedOver: [], incomplete: false };
}

/**
 * Runs a change and leaves it in the database file itself, which is about to be renamed without its
 * log.
 */
function changing(path: string, change: (db: Database) => void): void {
  const db = connect(path);
  try {
    change(db);
    db.$client.pragma('wal_checkpoint(TRUNCATE)');
  } finally {
    db.$client.close();
  }
}

/** Where and how many backups are kept belongs to this machine. Without a database to ask, the backup's settings stay. */
function presentSettings(folder: string): Partial<BackupSettings> {
  try {
    return withReadOnlyDatabase(dataFolderPaths(folder).database, readBackupSettings);
  } catch {
    return {};
  }
}

function stagingTimeOf(folder: string): Date {
  return new Date(Math.round(statSync(dataFolderPaths(folder).incoming).mtimeMs));
}

/**
 * The kept file is named by the staged file's time, so that an interrupted swap goes on under the
 * same name.
 */
function keptPathIn(folder: string, stagedAt: Date): string {
  return join(dataFolderPaths(folder).backups, `before-restore-${stampOf(stagedAt.getTime())}.db`);
}
