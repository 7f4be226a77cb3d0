import { access, constants } from 'node:fs/promises';
import { desc, eq } from 'drizzle-orm';
import type { BackupOverview, BackupSettings } from '#shared/backups/routes.ts';
import { changedFields } from '../audit/changes.ts';
import { recordAudit, type Acting } from '../audit/record.ts';
import { readPath } from '../computer/folders.ts';
import { commit, type Context } from '../context.ts';
import { placesIn } from '../data-folder/places.ts';
import { enqueue } from '../jobs/queue.ts';
import { getJob } from '../jobs/service.ts';
import { jobs } from '../jobs/tables.ts';
import { writeGroup } from '../settings/write.ts';
import { listBackups } from './files.ts';
import { findLostSecrets } from './lost-secrets.ts';
import {
  BACKUP_JOB,
  backupFolderOf,
  bringBackupForward,
  databaseOf,
  readBackupSettings,
  scheduleBackups,
  SETTINGS_PREFIX,
} from './schedule.ts';
import { isFolder, requireFolder } from './write.ts';

export const backupOperations = { get, update, create, restore, verify, export: exportAll };

const TARGET = { id: 'backups', name: '' };

async function get(context: Context): Promise<BackupOverview> {
  const { db, clock } = context;
  const folder = backupFolderOf(context);
  const attempts = db
    .select()
    .from(jobs)
    .where(eq(jobs.scopeKey, BACKUP_JOB.scopeKey))
    .orderBy(desc(jobs.updatedAt))
    .all();
  const last = attempts.find(({ lastError, result }) => lastError ?? result);
  const settings = readBackupSettings(db);
  return {
    settings,
    folder,
    folderMissing: settings.folder !== '' && !isFolder(folder),
    running: attempts.some(
      ({ status, availableAt }) =>
        status === 'running' || (status === 'pending' && availableAt <= clock()),
    ),
    nextAt: attempts.find(({ repeatMs }) => repeatMs !== null)?.availableAt ?? null,
    failure: last?.lastError
      ? {
          code: last.lastErrorCode ?? '',
          message: last.lastError,
          details: last.lastErrorDetails ?? { path: folder },
        }
      : null,
    lostSecrets: findLostSecrets(context),
    backups: await listBackups(folder, placesIn(context.folder).backups),
  };
}

async function update(context: Context, actor: Acting, wanted: Partial<BackupSettings>) {
  const folder = wanted.folder && readPath(context.home, wanted.folder);
  if (folder && folder !== readBackupSettings(context.db).folder) {
    requireFolder(folder);
    await access(folder, constants.W_OK);
  }
  await commit(context, ['jobs', 'audit'], (db, now) => {
    const changes = changedFields(readBackupSettings(db), { ...wanted, folder });
    if (!changes) return;
    writeGroup(db, SETTINGS_PREFIX, changes);
    scheduleBackups(db, now);
    if (changes.folder) bringBackupForward(db, now);
    recordAudit(db, actor, now, 'backup.update', TARGET, changes);
  });
  return get(context);
}

function create(context: Context, actor: Acting) {
  return commit(context, ['jobs', 'audit'], (db, now) => {
    recordAudit(db, actor, now, 'backup.create', TARGET);
    return getJob(context, enqueue(db, { ...BACKUP_JOB, maxAttempts: 1 }, now) ?? '');
  });
}

/** Whoever serves the folder hears of it, and starts again. */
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
  await commit(context, ['audit'], (db, now) =>
    recordAudit(db, actor, now, 'backup.export', TARGET, { path: exported.path }),
  );
  return exported;
}
