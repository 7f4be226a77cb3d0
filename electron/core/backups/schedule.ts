import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { and, eq, isNotNull } from 'drizzle-orm';
import type { BackupSettings } from '#shared/backups/routes.ts';
import { AppError } from '#shared/errors/app-error.ts';
import { HOUR_MS } from '#shared/limits.ts';
import { readOwner } from '../accounts/queries.ts';
import type { Context } from '../context.ts';
import { placesIn } from '../data-folder/places.ts';
import type { Database } from '../database/connection.ts';
import { enqueue, JobError, type JobHandler } from '../jobs/queue.ts';
import { jobs } from '../jobs/tables.ts';
import { readGroup } from '../settings/read.ts';
import { backupName, pruneBackups } from './files.ts';

export const SETTINGS_PREFIX = 'backups.';
export const BACKUP_JOB = {
  jobType: 'backup.create',
  scopeType: 'storage',
  scopeKey: 'backups',
} as const;

const DEFAULTS: BackupSettings = { folder: '', intervalHours: 24, keep: 7 };

export function readBackupSettings(db: Database): BackupSettings {
  return readGroup(db, SETTINGS_PREFIX, DEFAULTS);
}

export function backupFolderOf({ db, folder }: Context): string {
  return readBackupSettings(db).folder || placesIn(folder).backups;
}

export function databaseOf({ folder, format }: Context) {
  return { path: placesIn(folder).database, format };
}

const IS_SCHEDULED = and(eq(jobs.jobType, BACKUP_JOB.jobType), isNotNull(jobs.repeatMs));

/** Keeps the repeating job in step with the settings. Call it inside a transaction. */
export function scheduleBackups(db: Database, now: number): void {
  const repeatMs = readBackupSettings(db).intervalHours * HOUR_MS;
  const job = db.select().from(jobs).where(IS_SCHEDULED).get();
  if (repeatMs === 0) db.delete(jobs).where(IS_SCHEDULED).run();
  else if (!job) enqueue(db, { ...BACKUP_JOB, repeatMs }, now);
  else if (job.repeatMs !== repeatMs) {
    // The new interval counts from the last backup.
    const shiftMs = job.status === 'pending' ? repeatMs - (job.repeatMs ?? 0) : 0;
    const availableAt = Math.max(job.availableAt + shiftMs, Math.min(job.availableAt, now));
    db.update(jobs).set({ repeatMs, availableAt }).where(IS_SCHEDULED).run();
  }
}

/** For a folder that was just chosen, which would otherwise stay empty for up to an interval. */
export function bringBackupForward(db: Database, now: number): void {
  db.update(jobs).set({ availableAt: now }).where(IS_SCHEDULED).run();
}

/** Old backups go only once the new one is on disk and has been checked. */
export const makeBackup: JobHandler = async (context, { job }) => {
  const { db, workers, clock, log } = context;
  const [settings, folder] = [readBackupSettings(db), backupFolderOf(context)];
  if (!settings.folder) await mkdir(folder, { recursive: true });
  const registry = job.repeatMs === null ? undefined : readOwner(db).id.slice(-6);
  const target = join(folder, backupName(clock(), registry));
  const size = await workers.long
    .run('writeBackup', { ...databaseOf(context), target })
    .catch((error: unknown) => {
      // Whatever the cause, it may pass: a disk may be plugged in again.
      throw error instanceof AppError ? new JobError(error) : error;
    });
  if (registry) {
    // The backup is made, and trying again would only add copies.
    await pruneBackups(folder, registry, { keep: settings.keep, made: target, now: clock() }).catch(
      (error: unknown) => log.warn(error, 'Old backups could not be deleted'),
    );
  }
  log.info({ size }, 'Made a backup');
  return { size };
};
