import { cpSync, existsSync, globSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import Sqlite from 'better-sqlite3';
import { generateSQLiteDrizzleJson, generateSQLiteMigration } from 'drizzle-kit/api';
import { expect, test } from 'vitest';
import { runSql } from '#tests/helpers/database.js';
import { projectFolder, temporaryFolder } from '#tests/helpers/folders.js';
import { openMigrated } from './migrate.ts';

const MIGRATIONS = join(projectFolder, 'migrations');
const readJournal = () => JSON.parse(readFileSync(join(MIGRATIONS, 'meta/_journal.json')));
const FORMAT = readJournal().entries.length;

/** As drizzle-kit writes the rebuilding of a table. */
const REBUILD_BLOBS = `PRAGMA foreign_keys=OFF;
  CREATE TABLE __new_blobs (sha256 text PRIMARY KEY, size, binary, shebang, stored_at);
  INSERT INTO __new_blobs SELECT * FROM blobs;
  DROP TABLE blobs;
  ALTER TABLE __new_blobs RENAME TO blobs;
  PRAGMA foreign_keys=ON;`;

/** The migrations of a later release. */
function migrationsWith(...scripts) {
  const [folder, journal] = [temporaryFolder(), readJournal()];
  cpSync(MIGRATIONS, folder, { recursive: true });
  for (const [index, script] of scripts.entries()) {
    journal.entries.push({ tag: `later_${index}`, when: 0, breakpoints: true });
    writeFileSync(join(folder, `later_${index}.sql`), script);
  }
  writeFileSync(join(folder, 'meta/_journal.json'), JSON.stringify(journal));
  return folder;
}

/** A database with one blob, whose content is a child row that would cascade. */
function databaseInUse() {
  const folder = temporaryFolder();
  const file = join(folder, 'skilldesk.db');
  const open = (migrations) => openMigrated(file, migrations).$client.close();
  open(MIGRATIONS);
  runSql(folder, "insert into blobs values ('a', 1, 0, 0, 0)");
  runSql(folder, "insert into blob_contents values ('a', x'41')");
  return { folder, file, open };
}

test('rebuilding a table loses no child rows, and foreign keys are on afterwards', () => {
  const { file } = databaseInUse();
  const sqlite = openMigrated(file, migrationsWith(REBUILD_BLOBS)).$client;
  expect(sqlite.prepare('select sha256 from blob_contents').all()).toEqual([{ sha256: 'a' }]);
  expect(sqlite.pragma('user_version', { simple: true })).toBe(FORMAT + 1);
  expect(() => sqlite.exec("insert into blob_contents values ('b', x'42')")).toThrow('FOREIGN KEY');
  sqlite.close();
});

test('a backup is made before an upgrade, and only then', () => {
  const { folder, open } = databaseInUse();
  open(MIGRATIONS);
  expect(existsSync(join(folder, 'backups'))).toBe(false);

  open(migrationsWith('DELETE FROM blob_contents;'));
  const backup = new Sqlite(join(folder, `backups/before-upgrade-from-${FORMAT}.db`));
  expect(backup.prepare('select sha256 from blob_contents').all()).toEqual([{ sha256: 'a' }]);
  expect(backup.pragma('user_version', { simple: true })).toBe(FORMAT);
  backup.close();
});

test('upgrading from the same format again keeps the first copy', () => {
  const { folder, file, open } = databaseInUse();
  const [later, first] = [
    migrationsWith('DELETE FROM blob_contents;'),
    `before-upgrade-from-${FORMAT}`,
  ];
  open(later);
  cpSync(join(folder, `backups/${first}.db`), file);
  open(later);
  expect(readdirSync(join(folder, 'backups')).sort()).toEqual([`${first}-2.db`, `${first}.db`]);
});

test('a newer database is refused with its bytes untouched', () => {
  const { file, open } = databaseInUse();
  open(migrationsWith('CREATE TABLE later (id);'));
  const before = readFileSync(file);
  expect(() => open(MIGRATIONS)).toThrow('written by a newer Skilldesk');
  expect(readFileSync(file).equals(before)).toBe(true);
});

test.for([
  ['fails', 'DROP TABLE missing;', 'no such table'],
  ['would leave orphans', 'DELETE FROM blobs;', 'blob_contents'],
])('an upgrade whose last migration %s changes nothing', ([, script, cause]) => {
  const { file, open } = databaseInUse();
  const before = readFileSync(file);
  expect(() => open(migrationsWith('CREATE TABLE later (id);', script))).toThrow(cause);
  expect(readFileSync(file).equals(before)).toBe(true);
});

test('the migrations are up to date with every tables.ts', async () => {
  const core = join(projectFolder, 'electron/core');
  const files = globSync('*/*/tables.ts', { cwd: core }).map((file) => join(core, file));
  const modules = await Promise.all(files.map((file) => import(pathToFileURL(file).href)));
  const schema = await generateSQLiteDrizzleJson(
    Object.assign({}, ...modules),
    undefined,
    'snake_case',
  );
  const snapshot = `meta/${String(FORMAT - 1).padStart(4, '0')}_snapshot.json`;
  expect(
    await generateSQLiteMigration(JSON.parse(readFileSync(join(MIGRATIONS, snapshot))), schema),
  ).toEqual([]);
});
