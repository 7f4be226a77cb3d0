import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { PARTIAL } from '#core/platform/database/copy.ts';
import { BACKUP_KINDS, type Backup } from '#shared/app/backups/routes.ts';
import { CLOCK_SLACK_MS, DAY_MS } from '#shared/platform/limits.ts';

const NAME = /^(?:skilldesk-.*|before-(?:restore|upgrade)-.*)\.db$/;

/** Formats a time like 2026-12-27T060501.250Z, which sorts and which every file system takes. */
export function stampOf(time: number): string {
  return new Date(time).toISOString().replaceAll(':', '');
}

/**
 * Reads a backup's time from its name. Copying changes a file's own time, so that is used only if
 * the name has no stamp.
 */
function timeIn(name: string): number | undefined {
  const [, hour, minute, second] = /(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d\.\d{3}Z)/.exec(name) ?? [];
  return Date.parse(`${hour}:${minute}:${second}`) || undefined;
}

/** `registry` tells apart the schedules of data folders that share a backup folder. */
export function backupName(time: number, registry?: string): string {
  return `skilldesk-${stampOf(time)}${registry ? `-scheduled-${registry}` : ''}.db`;
}

/** Lists the backups, newest first. A folder that does not exist has none. */
export async function listBackups(now: number, ...folders: string[]): Promise<Backup[]> {
  const found = await Promise.all(
    [...new Set(folders)].map((folder) => filesIn(folder, (name) => NAME.test(name))),
  );
  return newestFirst(found.flat(), now);
}

/**
 * A backup that is dated in the future was made while the clock was wrong, and counts as older than
 * the rest.
 */
function newestFirst(backups: Backup[], now: number): Backup[] {
  const isMisdated = ({ createdAt }: Backup) => Number(createdAt > now + CLOCK_SLACK_MS);
  return backups.toSorted((a, b) => isMisdated(a) - isMisdated(b) || b.createdAt - a.createdAt);
}

/** Deletes this registry's oldest scheduled backups, and what a killed process left of one. */
export async function pruneBackups(
  folder: string,
  registry: string,
  { keep, made, now }: { keep: number; made: string; now: number },
) {
  const ending = `-scheduled-${registry}.db`;
  const scheduled = await filesIn(folder, (name) => name.endsWith(ending));
  const older = newestFirst(scheduled, now).filter(({ path }) => path !== made);
  const partial = await filesIn(
    folder,
    (name) => name.endsWith(PARTIAL) && NAME.test(name.slice(0, -PARTIAL.length)),
  );
  const abandoned = partial.filter(({ createdAt }) => Math.abs(Date.now() - createdAt) > DAY_MS);
  for (const { path } of [...older.slice(keep - 1), ...abandoned]) await rm(path, { force: true });
}

async function filesIn(folder: string, isWanted: (name: string) => boolean): Promise<Backup[]> {
  const names = (await readdir(folder).catch(() => [])).filter(isWanted);
  const files = names.map(async (name) => {
    const path = join(folder, name);
    const facts = await stat(path).catch(() => undefined);
    const kind = BACKUP_KINDS.find((one) => name.includes(one)) ?? 'manual';
    return facts?.isFile()
      ? [{ path, kind, size: facts.size, createdAt: timeIn(name) ?? Math.round(facts.mtimeMs) }]
      : [];
  });
  return (await Promise.all(files)).flat();
}
