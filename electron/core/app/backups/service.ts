import { access, constants } from 'node:fs/promises';
import { desc, eq } from 'drizzle-orm';
import { readPath } from '#core/delivery/computer/folders.ts';
import { changedFields } from '#core/platform/audit/changes.ts';
import { recordAudit, type Acting } from '#core/platform/audit/record.ts';
import { commit } from '#core/platform/commit.ts';
import { dataFolderPaths } from '#core/platform/data-folder/paths.ts';
import { enqueue } from '#core/platform/jobs/queue.ts';
import { getJob } from '#core/platform/jobs/service.ts';
import { jobs, type JobRow } from '#core/platform/jobs/tables.ts';
import { writeGroup } from '#core/platform/settings/write.ts';
import type { BackupOverview, BackupSettings } from '#shared/app/backups/routes.ts';
import { failure } from '#shared/app/errors.ts';
import { MINUTE_MS } from '#shared/platform/limits.ts';
import type { Context } from '../context.ts';
import { listBackups } from './files.ts';
import { findLostSecrets } from './lost-secrets.ts';
import { readLastRestore } from './restore.ts';
import {
  BACKUP_JOB,
  backupFolderOf,
  scheduleBackupNow,
  databaseOf,
  readBackupSettings,
  scheduleBackups,
  SETTINGS_PREFIX,
} from './schedule.ts';
import { isFolder, requireFolder } from './write.ts';

export const backupOperations = { get, update, create, restore, verify, export: exportAll };

const TARGET = { id: 'backups', name: '' };
const OVERDUE_MS = 15 * MINUTE_MS;

async function get(context: Context): Promise<BackupOverview> {
  const { db, clock } = context;
  const now = clock();
  const folder = backupFolderOf(context);
  const attempts = db
    .select()
    .from(jobs)
    .where(eq(jobs.scopeKey, BACKUP_JOB.scopeKey))
    .orderBy(desc(jobs.updatedAt))
    .all();
  const scheduled = attempts.find(({ repeatMs }) => repeatMs !== null);
  const settings = readBackupSettings(db);
  return {
    settings,
    folder,
    folderMissing: settings.folder !== '' && !isFolder(folder),
    running: attempts.some((job) => isUnderWay(job, now) && !isOverdue(job, now)),
    nextAt: scheduled?.availableAt ?? null,
    failure:
      lastFailureOf(attempts, folder) ??
      (scheduled && isOverdue(scheduled, now) ? overdueFailure() : null),
    lastRestore: readLastRestore(db),
    lostSecrets: findLostSecrets(context),
    backups: await listBackups(now, folder, dataFolderPaths(context.folder).backups),
  };
}

function lastFailureOf(attempts: JobRow[], folder: string): BackupOverview['failure'] {
  const last = attempts.find(({ lastError, result }) => lastError ?? result);
  if (!last?.lastError) return null;
  const details = last.lastErrorDetails ?? { path: folder };
  return { code: last.lastErrorCode ?? '', message: last.lastError, details };
}

function overdueFailure(): BackupOverview['failure'] {
  const { code, message } = failure('backup_overdue');
  return { code, message };
}

function isUnderWay({ status, availableAt }: JobRow, now: number): boolean {
  return status === 'running' || (status === 'pending' && availableAt <= now);
}

/**
 * A backup is overdue if it is long due and not running. On a full disk, not even its failure can
 * be recorded.
 */
function isOverdue({ availableAt, leaseUntil }: JobRow, now: number): boolean {
  return now - Math.max(availableAt, leaseUntil ?? 0) > OVERDUE_MS;
}

async function update(context: Context, actor: Acting, wanted: Partial<BackupSettings>) {
  const folder = wanted.folder && readPath(context.home, wanted.folder);
  if (folder && folder !== readBackupSettings(context.db).folder) {
    requireFolder(folder);
    await access(folder, constants.W_OK);
  }
  await commit(context, (tx, now) => {
    const changes = changedFields(readBackupSettings(tx), { ...wanted, folder });
    if (!changes) return;
    writeGroup(tx, SETTINGS_PREFIX, changes);
    scheduleBackups(tx, now);
    if (changes.folder) scheduleBackupNow(tx, now);
    recordAudit(tx, actor, now, 'backup.update', TARGET, changes);
  });
  return get(context);
}

function create(context: Context, actor: Acting) {
  return commit(context, (tx, now) => {
    recordAudit(tx, actor, now, 'backup.create', TARGET);
    return getJob(context, enqueue(tx, { ...BACKUP_JOB, maxAttempts: 1 }, now) ?? '');
  });
}

/** Stages a restore. The process that serves the folder is told, and starts again to finish it. */
async function restore(context: Context, actor: Acting, typed: string) {
  const { workers, folder, format, home, clock, events } = context;
  const { kind, id, name, address } = actor;
  const backup = { path: readPath(home, typed), format };
  const keptAt = await workers.long.run('stageRestore', {
    ...backup,
    folder,
    actor: { kind, id, name, address },
    now: clock(),
  });
  events.restores.announce(keptAt);
  return { keptAt };
}

function verify(context: Context) {
  return context.workers.long.run('verifyFile', databaseOf(context));
}

async function exportAll(
  context: Context,
  actor: Acting,
  wanted: { folder: string; history: boolean },
) {
  const folder = readPath(context.home, wanted.folder);
  const exported = await context.workers.long.run('exportEverything', {
    ...databaseOf(context),
    ...wanted,
    folder,
    now: context.clock(),
  });
  await commit(context, (tx, now) =>
    recordAudit(tx, actor, now, 'backup.export', TARGET, { path: exported.path }),
  );
  return exported;
}
