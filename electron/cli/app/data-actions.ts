import { mkdirSync } from 'node:fs';
import { extname, join, resolve } from 'node:path';
import { exportEverything } from '#core/app/backups/export.ts';
import { backupName } from '#core/app/backups/files.ts';
import { restoreOffline } from '#core/app/backups/restore.ts';
import { readBackupSettings } from '#core/app/backups/schedule.ts';
import { verifyFile } from '#core/app/backups/verify.ts';
import { isFolder, writeBackup } from '#core/app/backups/write.ts';
import { createOwnerLinkIn, createOwnerSessionIn } from '#core/identity/accounts/owner-link.ts';
import { dataFolderPaths } from '#core/platform/data-folder/paths.ts';
import { currentFormat } from '#core/platform/database/migrate.ts';
import { withReadOnlyDatabase } from '#core/platform/database/read-only.ts';
import { builtFiles, dataFolderFrom } from '#server/platform/configuration.ts';
import { describeCarryOver } from '#shared/platform/backups/carried.ts';
import { EXIT } from '../platform/failure.ts';
import { countOf, formatSize, plain, print, printJson } from '../platform/output.ts';

export interface Flags {
  data?: string;
  json?: boolean;
  history?: boolean;
  exact?: boolean;
}

export const ACTIONS = { backup, restore, verify, export: exportAll, 'owner-link': ownerLink };

function backup(given: string | undefined, flags: Flags): void {
  const database = databaseOf(flags);
  const place = given ? resolve(given) : usualFolderOf(flags);
  const isInto = !given || /[/\\]$/.test(given) || isFolder(place);
  const path = isInto ? join(place, backupName(Date.now())) : place;
  const size = writeBackup({ ...database, target: path });
  report(flags, { path, size }, [`Backed up to ${path} (${formatSize(size)}).`]);
  if (extname(path) === '') {
    const hint = 'If you meant a folder, it is not there: is its disk connected?';
    console.error(plain(`skilldesk: ${path} is a new file. ${hint}`));
  }
}

function restore(file = '', flags: Flags): void {
  const folder = dataFolderFrom(flags.data);
  const { migrationsFolder } = builtFiles();
  const restored = restoreOffline(resolve(file), { folder, migrationsFolder, exact: flags.exact });
  const { keptAt } = restored;
  const kept = keptAt ? [`The data that it replaced is kept in ${keptAt}`] : [];
  report(flags, { folder, ...restored }, [
    `Restored ${file} into ${folder}`,
    ...kept,
    ...describeCarryOver(restored),
  ]);
}

function verify(file: string | undefined, flags: Flags): void {
  const database = databaseOf(flags, file);
  const found = verifyFile(database);
  const counts = `${countOf(found.blobs, 'file')} and ${countOf(found.manifests, 'manifest')}`;
  const verdict = found.ok
    ? `is whole: the database, ${counts} are as they should be.`
    : 'is damaged.';
  report(flags, found, [
    ...found.damage.map(({ message }) => message),
    `${database.path} ${verdict}`,
  ]);
  if (!found.ok) process.exitCode = EXIT.invalid;
}

function exportAll(folder = '', flags: Flags): void {
  const how = { folder: resolve(folder), history: flags.history === true, now: Date.now() };
  const exported = exportEverything({ ...databaseOf(flags), ...how, makesFolder: true });
  const { skills, plugins, prompts, path, damaged } = exported;
  report(flags, exported, [
    ...damaged.map((file) => `Damaged, and left out: ${file}`),
    `Wrote ${countOf(skills, 'skill')}, ${countOf(plugins, 'plugin')} and ${countOf(prompts, 'prompt')} to ${path}`,
  ]);
  if (damaged.length > 0) process.exitCode = EXIT.invalid;
}

function ownerLink(_path: string | undefined, flags: Flags): void {
  const url = createOwnerLinkIn(dataFolderFrom(flags.data), databaseOf(flags).format, Date.now());
  report(flags, { url }, [
    'Sign in as the owner, on this machine, with this link. It works once:',
    '',
    `  ${url}`,
  ]);
}

export function signInAsOwner(data: string | undefined) {
  const { url, token } = createOwnerSessionIn(
    dataFolderFrom(data),
    databaseOf({ data }).format,
    Date.now(),
  );
  return { server: url, key: token };
}

function databaseOf({ data }: Flags, file?: string) {
  const path = file === undefined ? dataFolderPaths(dataFolderFrom(data)).database : resolve(file);
  return { path, format: currentFormat(builtFiles().migrationsFolder) };
}

function usualFolderOf({ data }: Flags): string {
  const { database, backups } = dataFolderPaths(dataFolderFrom(data));
  const { folder } = withReadOnlyDatabase(database, readBackupSettings);
  if (!folder) mkdirSync(backups, { recursive: true });
  return folder || backups;
}

function report({ json }: Flags, result: object, lines: string[]): void {
  if (json) printJson(result);
  else for (const line of lines) print(plain(line));
}
