import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Logger } from 'pino';
import { accountOperations, ensureOwner } from '../accounts/service.ts';
import { auditOperations } from '../audit/service.ts';
import { bind, type Context } from '../context.ts';
import { openMigrated } from '../database/migrate.ts';
import { draftOperations } from '../drafts/service.ts';
import { Events } from '../events/events.ts';
import { fileOperations } from '../files/service.ts';
import { startJobs } from '../jobs/runner.ts';
import { keyOperations } from '../keys/service.ts';
import { libraryOperations } from '../library/service.ts';
import { settingsOperations } from '../settings/service.ts';
import { skillOperations } from '../skills/service.ts';
import { StartError } from '../start-error.ts';
import { pushOperations } from '../submissions/push-service.ts';
import { reviewOperations } from '../submissions/review-service.ts';
import { Workers } from '../workers/pool.ts';
import { lockFolder } from './lock.ts';

export interface DataFolderOptions {
  folder: string;
  /** How a second process is told who has the folder, such as "skilldesk serve". */
  holder: string;
  clock: () => number;
  log: Logger;
  migrationsFolder: string;
  workerFile: string;
}

export type Services = Awaited<ReturnType<typeof openDataFolder>>;

export async function openDataFolder(options: DataFolderOptions) {
  const { db, databaseFile, unlock } = claim(options);
  const { clock, log } = options;
  const workers = new Workers(options.workerFile, databaseFile, log);
  const context: Context = { db, clock, log, workers, events: new Events() };
  await ensureOwner(context);
  const jobs = await startJobs(context);

  return {
    accounts: bind(context, accountOperations),
    audit: bind(context, auditOperations),
    drafts: bind(context, draftOperations),
    files: bind(context, fileOperations),
    keys: bind(context, keyOperations),
    library: bind(context, libraryOperations),
    pushes: bind(context, pushOperations),
    settings: bind(context, settingsOperations),
    skills: bind(context, skillOperations),
    submissions: bind(context, reviewOperations),
    events: context.events,
    jobs,
    async close() {
      await Promise.all([jobs.stop(), workers.close()]);
      db.$client.close();
      unlock();
    },
  };
}

function claim({ folder, holder, migrationsFolder }: DataFolderOptions) {
  let unlock: (() => void) | undefined;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    unlock = lockFolder(folder, holder);
    const databaseFile = join(folder, 'skilldesk.db');
    return { db: openMigrated(databaseFile, migrationsFolder), databaseFile, unlock };
  } catch (error) {
    unlock?.();
    if (error instanceof StartError) throw error;
    throw new StartError('folder_unusable', { folder, cause: String(error) });
  }
}
