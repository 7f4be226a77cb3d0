import {
  copyFileSync,
  existsSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { beforeAll, expect, test } from 'vitest';
import {
  BACKUPS,
  CLI,
  databaseIn,
  hashOf,
  namesIn,
  scribble,
  skilldesk,
} from '#tests/helpers/backups.js';
import { ADMIN_TOKEN, callersOf } from '#tests/helpers/client.js';
import { runNode, startNode } from '#tests/helpers/commands.js';
import { runSql } from '#tests/helpers/database.js';
import { projectFolder, temporaryFolder } from '#tests/helpers/folders.js';
import { publisherOf } from '#tests/helpers/published.js';
import { shareRegistry, startRegistry } from '#tests/helpers/registry.js';
import { KEYS, SKILLS } from '#tests/helpers/review.js';
import { skillMd } from '#tests/helpers/skills.js';

const running = await shareRegistry();
const backup = join(temporaryFolder(), 'one.db');

beforeAll(async () => {
  const publish = await publisherOf(running);
  await publish('notes', { 'SKILL.md': skillMd('notes'), 'facts.txt': 'zqx facts' });
  runSql(running.folder, 'vacuum into ?', backup);
});

function copyOfData() {
  const folder = temporaryFolder();
  copyFileSync(backup, databaseIn(folder));
  return folder;
}

test('backup and verify work beside a running Skilldesk, and restore does not', async () => {
  const data = ['--data', running.folder];
  const { path } = JSON.parse((await skilldesk('backup', ...data, '--json')).stdout);
  expect((await running.admin.get(BACKUPS)).body.backups).toMatchObject([{ path, kind: 'manual' }]);
  expect(await skilldesk('verify', ...data)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('is whole'),
  });
  expect(await skilldesk('backup', path, ...data)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('is not written over'),
  });
  expect(await skilldesk('restore', path, ...data)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('in use by a test'),
  });
});

test.for([
  [
    'a changed file',
    (folder) => scribble(databaseIn(folder), 'zqx facts'),
    /does not match its hash\. It is facts\.txt in notes v1/,
  ],
  [
    'a missing file',
    (folder) => runSql(folder, 'delete from blob_contents'),
    /is missing\. It is SKILL\.md in notes v1/,
  ],
  [
    'a changed manifest',
    (folder) => runSql(folder, 'update manifest_entries set executable = 1'),
    /digest\. It belongs to notes v1/,
  ],
  [
    'a missing version',
    (folder) => runSql(folder, 'delete from skill_versions'),
    /notes lacks one of its versions/,
  ],
  ['a file cut short', (folder) => truncateSync(databaseIn(folder), 100_000), /cannot be read/],
])('verify names %s, and restore refuses it', async ([, damage, named]) => {
  const [folder, target] = [copyOfData(), copyOfData()];
  damage(folder);
  const [verified, restored] = await Promise.all([
    skilldesk('verify', '--data', folder),
    skilldesk('restore', databaseIn(folder), '--data', target),
  ]);
  expect(verified).toMatchObject({ code: 1, stdout: expect.stringMatching(named) });
  expect(restored).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('nothing was restored'),
  });
  expect([hashOf(databaseIn(target)), namesIn(target)]).toEqual([hashOf(backup), ['skilldesk.db']]);
});

test.for([
  ['an empty file', (file) => writeFileSync(file, ''), /not a Skilldesk database/],
  ['a zip', (file) => writeFileSync(file, 'PK\x03\x04'.padEnd(5000)), /not a Skilldesk database/],
  [
    'a newer format',
    (_file, folder) => runSql(folder, 'pragma user_version = 999'),
    /newer Skilldesk/,
  ],
])('restore says that it was given %s', async ([, change, named]) => {
  const folder = copyOfData();
  change(databaseIn(folder), folder);
  const target = join(temporaryFolder(), 'new');
  expect(await skilldesk('restore', databaseIn(folder), '--data', target)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(named),
  });
  expect(existsSync(target)).toBe(false);
});

test('a restore that fails does not happen at a later start', async () => {
  const folder = copyOfData();
  writeFileSync(join(folder, 'backups'), 'In the way');
  expect((await skilldesk('restore', backup, '--data', folder)).code).toBe(1);
  expect(namesIn(folder)).not.toContain('restore.db');
  expect(hashOf(databaseIn(folder))).toBe(hashOf(backup));
});

test('a database that has gone is not replaced by an empty one, and the log says so', async () => {
  const { folder, close } = await startRegistry({ log: undefined });
  await close();
  rmSync(databaseIn(folder));
  expect(await skilldesk('serve', '--data', folder, '--port', '0')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^skilldesk: .* is missing from a data folder that was in use/),
  });
  expect(existsSync(databaseIn(folder))).toBe(false);
  expect(readFileSync(join(folder, 'logs/skilldesk.log'), 'utf8')).toContain('is missing');
  expect((await skilldesk('restore', backup, '--data', folder)).code).toBe(0);
});

test('a backup to a folder that is not there says that it made a file', async () => {
  const target = join(temporaryFolder(), 'USB');
  expect(await skilldesk('backup', target, '--data', copyOfData())).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('USB is a new file'),
  });
});

test(
  'a damaged database is refused untouched, and kept when an old backup replaces it',
  { tags: 'long' },
  async () => {
    const folder = copyOfData();
    scribble(databaseIn(folder), 3 * 16_384, Buffer.alloc(16_384, 0xff));
    const before = hashOf(databaseIn(folder));
    expect(await skilldesk('serve', '--data', folder, '--port', '0')).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/damaged, and has not been touched/),
    });

    const old = join(temporaryFolder(), 'old.db');
    writeFileSync(
      old,
      gunzipSync(readFileSync(join(projectFolder, 'tests/fixtures/format-2.db.gz'))),
    );
    const { keptAt } = JSON.parse(
      (await skilldesk('restore', old, '--data', folder, '--json')).stdout,
    );
    expect(hashOf(keptAt)).toBe(before);

    // And `serve` starts again by itself for a restore that is asked of it.
    const { prints } = startNode([CLI, 'serve', '--data', folder, '--port', '0'], {
      env: { SKILLDESK_ADMIN_TOKEN: ADMIN_TOKEN },
    });
    const { admin } = callersOf((await prints(/ at (http:\S+)\n/))[1]);
    const versions = async () =>
      (await admin.get(SKILLS)).body.data.map(({ latestVersion }) => latestVersion);
    expect(await versions()).toEqual([2]);
    expect((await admin.post(`${BACKUPS}/restore`, { path: backup })).status).toBe(202);
    await prints(/Restoring a backup[^]*is serving/);
    expect(await versions()).toEqual([1]);

    await admin.delete(`${KEYS}/${(await admin.get(KEYS)).body.data[0].id}`);
    await admin.post(`${BACKUPS}/restore`, { path: backup });
    await prints(/Revoked or disabled keys: CI\n/);
  },
);

test('an export of damaged data saves what is whole, and names the rest', async () => {
  const [folder, target] = [copyOfData(), temporaryFolder()];
  scribble(databaseIn(folder), 'zqx facts');
  const { code, stdout } = await skilldesk('export', target, '--data', folder);
  expect([code, stdout]).toEqual([1, expect.stringContaining('left out: skills/notes/facts.txt')]);
  expect(namesIn(join(target, namesIn(target)[0], 'skills/notes'))).toEqual(['SKILL.md']);
});

test('an export goes on past a damaged table, and names a list of files that is not whole', async () => {
  const [folder, target] = [copyOfData(), temporaryFolder()];
  runSql(folder, "delete from manifest_entries where path = 'facts.txt'");
  const [{ rootpage }] = runSql(
    folder,
    "select rootpage from sqlite_schema where name = 'skill_drafts'",
  );
  scribble(databaseIn(folder), (rootpage - 1) * 16_384);
  const { code, stdout } = await skilldesk('export', target, '--data', folder, '--json');
  expect([code, JSON.parse(stdout)]).toMatchObject([
    1,
    { skills: 1, damaged: ['skills/notes (some files)', 'drafts'] },
  ]);
});

test('an export names each skill whose versions cannot be read, and does not count it', async () => {
  const [folder, target] = [copyOfData(), temporaryFolder()];
  const [{ rootpage }] = runSql(
    folder,
    "select rootpage from sqlite_schema where name = 'skill_versions'",
  );
  scribble(databaseIn(folder), (rootpage - 1) * 16_384);
  const { stdout } = await skilldesk('export', target, '--data', folder, '--json');
  expect(JSON.parse(stdout)).toMatchObject({
    skills: 0,
    damaged: ['skills/notes', 'withdrawn.json'],
  });
});

test('a database that was cut to nothing is not taken for a new one, and keeps its log', async () => {
  const folder = temporaryFolder();
  writeFileSync(databaseIn(folder), '');
  writeFileSync(`${databaseIn(folder)}-wal`, 'Recent changes');
  for (const command of [['verify'], ['serve', '--port', '0']]) {
    expect(await skilldesk(...command, '--data', folder)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('is damaged'),
    });
  }
  const { keptAt } = JSON.parse(
    (await skilldesk('restore', backup, '--data', folder, '--json')).stdout,
  );
  expect(readFileSync(`${keptAt}-wal`, 'utf8')).toBe('Recent changes');
});

test.for([
  ['deleted', (file) => rmSync(file), 'is missing'],
  ['emptied', (file) => writeFileSync(file, ''), 'is damaged'],
  ['left with a line break', (file) => writeFileSync(file, '\n'), 'is damaged'],
])(
  'a restored database that is %s before its first start is not made anew',
  async ([, lose, named]) => {
    const folder = join(temporaryFolder(), 'new');
    expect((await skilldesk('restore', backup, '--data', folder)).code).toBe(0);
    lose(databaseIn(folder));
    await expect(startRegistry({ folder })).rejects.toThrow(named);
  },
);

/** A backup in an older format, and a folder in that format where its key and its version have since been withdrawn. */
function olderData() {
  const [folder, old] = [temporaryFolder(), join(temporaryFolder(), 'old.db')];
  const bytes = gunzipSync(readFileSync(join(projectFolder, 'tests/fixtures/format-2.db.gz')));
  for (const file of [old, databaseIn(folder)]) writeFileSync(file, bytes);
  runSql(folder, 'delete from skill_publish_keys');
  runSql(folder, "update skill_releases set recalled_at = 5, recall_reason = 'It leaks'");
  return { folder, old };
}

test('restore says what it carried over, also from and into an older format', async () => {
  const { folder, old } = olderData();
  const before = hashOf(databaseIn(folder));
  const { stdout } = await skilldesk('restore', old, '--data', folder);
  expect(stdout).toContain('  Revoked or disabled keys: CI\n  Recalls: notes v1\n');
  expect(hashOf(/kept in (.*)/.exec(stdout)[1])).toBe(before);
  expect(namesIn(folder).filter((name) => name.startsWith('restore'))).toEqual([]);
  const { admin } = await startRegistry({ folder });
  expect((await admin.get(KEYS)).body.data).toEqual([]);
  expect((await admin.get(SKILLS)).body.data).toMatchObject([{ publishedVersion: null }]);
});

test('restore --exact carries nothing over, and leaves the format for an older Skilldesk', async () => {
  const { folder, old } = olderData();
  const { stdout } = await skilldesk('restore', old, '--data', folder, '--exact', '--json');
  expect(JSON.parse(stdout).carriedOver).toEqual([]);
  expect(runSql(folder, 'pragma user_version')).toEqual([{ user_version: 2 }]);
  expect(runSql(folder, 'select name from skill_publish_keys')).toEqual([{ name: 'CI' }]);
});

test(
  'a restore that is killed before any of its renames leaves the old data, or the new with its revocations',
  { tags: 'long' },
  async () => {
    const NODE_OPTIONS = `--import ${join(projectFolder, 'tests/cli/kill-at-rename.js')}`;
    const outcomes = [];
    for (let code = null; code === null;) {
      const folder = copyOfData();
      runSql(folder, 'delete from skill_publish_keys');
      runSql(folder, "update skills set name = 'renamed'");
      const env = { NODE_OPTIONS, KILL_AT: String(outcomes.length + 1) };
      ({ code } = await runNode([CLI, 'restore', backup, '--data', folder], { env }));
      const { admin, close } = await startRegistry({ folder });
      const [skill] = (await admin.get(SKILLS)).body.data;
      const { lastRestore } = (await admin.get(BACKUPS)).body;
      expect((await admin.get(KEYS)).body.data).toEqual([]);
      expect(lastRestore?.carriedOver[0].kind).toBe(skill.name === 'notes' ? 'keys' : undefined);
      outcomes.push(skill.name);
      await close();
    }
    expect(outcomes.slice(0, 4)).toEqual(['renamed', 'notes', 'notes', 'notes']);
  },
);
