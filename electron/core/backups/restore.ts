import { chmodSync, existsSync, mkdirSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { eq } from 'drizzle-orm';
import type { BackupSettings } from '#shared/backups/routes.ts';
import { failure } from '#shared/errors/app-error.ts';
import { recordAudit, THIS_COMPUTER, type Acting } from '../audit/record.ts';
import { claimFolder } from '../data-folder/lock.ts';
import { placesIn } from '../data-folder/places.ts';
import { connect } from '../database/connection.ts';
import { copyDatabase, flushFolder, move } from '../database/copy.ts';
import { reading } from '../database/read-only.ts';
import { asFailure } from '../database/storage-failure.ts';
import { renameWithRetries } from '../disk/rename.ts';
import { jobs } from '../jobs/tables.ts';
import { writeGroup } from '../settings/write.ts';
import { stampOf } from './files.ts';
import { BACKUP_JOB, readBackupSettings, SETTINGS_PREFIX } from './schedule.ts';
import { verifyFile, type DatabaseFile } from './verify.ts';

// A restore has two halves, so that a crash at any point leaves the old data or the new. Staging puts
// a checked copy beside the database. Once that is there, the swap is done by whoever next has the folder.

type Restoring = DatabaseFile & { folder: string; actor: Acting; now: number };

/** Returns where the present data will be kept. */
export function stageRestore(restoring: Restoring): string {
  requireWhole(restoring);
  return stage(restoring);
}

function requireWhole({ path, format }: DatabaseFile): void {
  const [damage] = verifyFile({ path, format }).damage;
  if (damage) throw failure('backup_damaged', { path, problem: damage.message });
}

function stage({ path, folder, actor, now }: Restoring): string {
  copyDatabase(path, placesIn(folder).incoming, (copy) => {
    const db = connect(copy);
    try {
      // A backup holds the job that was making it, which would run again at once and delete older ones.
      db.delete(jobs).where(eq(jobs.jobType, BACKUP_JOB.jobType)).run();
      writeGroup(db, SETTINGS_PREFIX, presentSettings(folder));
      recordAudit(db, actor, now, 'backup.restore', { id: 'backups', name: basename(path) });
    } finally {
      db.$client.close();
    }
  });
  return keptPathIn(folder);
}

/** Call it with the folder claimed and the database closed. Returns where data was kept, if there was any. */
export function finishRestore(folder: string): string | undefined {
  const { database, incoming, backups } = placesIn(folder);
  if (!existsSync(incoming)) return undefined;
  const kept = keptPathIn(folder);
  try {
    mkdirSync(backups, { recursive: true });
    // Moved and not copied, since it may be damaged. After a crash its log holds its latest changes.
    for (const ending of ['', '-wal']) {
      if (!existsSync(database + ending)) continue;
      chmodSync(database + ending, 0o600);
      move(database + ending, kept + ending);
    }
  } catch (error) {
    // A restore that is reported as failed must not happen at some later start.
    if (existsSync(database)) rmSync(incoming);
    throw error;
  }
  rmSync(`${database}-shm`, { force: true });
  for (const one of [backups, folder]) flushFolder(one);
  renameWithRetries(incoming, database);
  flushFolder(folder);
  return existsSync(kept) ? kept : undefined;
}

/** Both halves, for a folder that is not being served. */
export function restoreOffline(backup: DatabaseFile, folder: string): string | undefined {
  // Before the claim, which makes the folder.
  requireWhole(backup);
  const release = claimFolder(folder, 'skilldesk restore');
  try {
    stage({ ...backup, folder, actor: THIS_COMPUTER, now: Date.now() });
    return finishRestore(folder);
  } finally {
    release();
  }
}

/** Where and how many backups are kept belongs to this machine. Without a database to ask, the backup's settings stay. */
function presentSettings(folder: string): Partial<BackupSettings> {
  try {
    return reading(placesIn(folder).database, readBackupSettings);
  } catch (error) {
    if (asFailure(error)) return {};
    throw error;
  }
}

/** Named by the staged file's time, so that a swap which was interrupted goes on under the same name. */
function keptPathIn(folder: string): string {
  const { incoming, backups } = placesIn(folder);
  const time = Math.floor(statSync(incoming).mtimeMs);
  return join(backups, `before-restore-${stampOf(time)}.db`);
}
