import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { and, eq, isNotNull } from 'drizzle-orm';
import { readOwner } from '#core/identity/accounts/queries.ts';
import { dataFolderPaths } from '#core/platform/data-folder/paths.ts';
import type { Database, Transaction } from '#core/platform/database/connection.ts';
import { jobRetriedOrCancelled } from '#core/platform/jobs/hooks.ts';
import {
  changeJobs,
  deleteJobs,
  enqueue,
  JobError,
  type JobHandler,
} from '#core/platform/jobs/queue.ts';
import { jobs } from '#core/platform/jobs/tables.ts';
import { readGroup } from '#core/platform/settings/read.ts';
import type { BackupSettings } from '#shared/app/backups/routes.ts';
import { failure } from '#shared/app/errors.ts';
import { AppError } from '#shared/platform/errors/app-error.ts';
import { HOUR_MS } from '#shared/platform/limits.ts';
import type { Context } from '../context.ts';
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
  return readBackupSettings(db).folder || dataFolderPaths(folder).backups;
}

export function databaseOf({ folder, format }: Context) {
  return { path: dataFolderPaths(folder).database, format };
}

const IS_SCHEDULED = and(eq(jobs.jobType, BACKUP_JOB.jobType), isNotNull(jobs.repeatMs));

/** Keeps the repeating job in step with the settings. */
export function scheduleBackups(tx: Transaction, now: number): void {
  const repeatMs = readBackupSettings(tx).intervalHours * HOUR_MS;
  const job = tx.select().from(jobs).where(IS_SCHEDULED).get();
  if (repeatMs === 0) deleteJobs(tx, IS_SCHEDULED);
  else if (!job) enqueue(tx, { ...BACKUP_JOB, repeatMs }, now);
  else if (job.repeatMs !== repeatMs) {
    // The new interval counts from the last backup.
    const shiftMs = job.status === 'pending' ? repeatMs - (job.repeatMs ?? 0) : 0;
    const availableAt = Math.max(job.availableAt + shiftMs, Math.min(job.availableAt, now));
    changeJobs(tx, IS_SCHEDULED, { repeatMs, availableAt });
  }
}

/**
 * Makes the next backup due now, since a folder that was just chosen would otherwise stay empty for
 * up to an interval.
 */
export function scheduleBackupNow(tx: Transaction, now: number): void {
  changeJobs(tx, IS_SCHEDULED, { availableAt: now });
}

/** Old backups go only once the new one is on disk and has been checked. */
export const makeBackup: JobHandler<Context> = async (context, { job }) => {
  const { db, workers, clock, log } = context;
  const [settings, folder] = [readBackupSettings(db), backupFolderOf(context)];
  if (!settings.folder) await mkdir(folder, { recursive: true });
  const registry = job.repeatMs === null ? undefined : readOwner(db).id.slice(-6);
  const target = join(folder, backupName(clock(), registry));
  const size = await workers.long
    .run('writeBackup', { ...databaseOf(context), target })
    .catch((error: unknown) => {
      // Any failure is tried again, since its cause may pass: a disk may be plugged in again.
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

/** Each scheduled backup deletes an older one, so only the owner may retry or cancel one. */
export const guardBackupJobs = jobRetriedOrCancelled.on((tx, { actor, job }) => {
  const isBackup = job.jobType === BACKUP_JOB.jobType;
  if (isBackup && actor.id !== readOwner(tx).id) throw failure('owner_required');
});
