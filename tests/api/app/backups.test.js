import {
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY_MS } from '#shared/platform/limits.ts';
import { BACKUPS, databaseIn, namesIn } from '#tests/helpers/backups.js';
import { runSql } from '#tests/helpers/database.js';
import { authorOf } from '#tests/helpers/drafts.js';
import { temporaryFolder } from '#tests/helpers/folders.js';
import { addServer } from '#tests/helpers/mcp.js';
import { addOwn, bodyOf, PROMPTS } from '#tests/helpers/own-library.js';
import { addProfile } from '#tests/helpers/playground.js';
import { awkwardSkill, publisherOf } from '#tests/helpers/published.js';
import { startRegistry } from '#tests/helpers/registry.js';
import { outcomeOf, SKILLS } from '#tests/helpers/review.js';
import { skillFolder } from '#tests/helpers/skills.js';
import { addPerson } from '#tests/helpers/team.js';
import { serveScripted } from '#tests/mcp-servers/scripted.js';
import { API_KEY, serveModel } from '#tests/model-servers/server.js';

async function backUp({ admin, services }) {
  await bodyOf(admin.post(BACKUPS));
  await services.runner.runDue();
  return bodyOf(admin.get(BACKUPS));
}

const skillsOf = async ({ admin }) => (await admin.get(SKILLS)).body.data.map(({ name }) => name);

test('a backup is made daily, and only this registry’s old scheduled ones are deleted', async () => {
  const registry = await startRegistry();
  const { admin, advanceClock, services } = registry;
  const folder = temporaryFolder();
  const others = ['notes.db', 'skilldesk-2020-01-01T000000.000Z-scheduled-other.db'];
  for (const name of others) writeFileSync(join(folder, name), '');
  expect((await admin.patch(BACKUPS, { folder: `"${folder}"`, keep: 2 })).body.settings).toEqual({
    folder,
    intervalHours: 24,
    keep: 2,
  });
  // The new folder gets its first one at once.
  const first = (await backUp(registry)).backups;
  expect(first.map(({ kind }) => kind).sort()).toEqual(['manual', 'scheduled', 'scheduled']);
  const manual = first.find(({ kind }) => kind === 'manual');
  if (process.platform !== 'win32') expect(statSync(manual.path).mode & 0o777).toBe(0o600);

  const made = new Set();
  const passDay = async () => {
    advanceClock(DAY_MS);
    await services.runner.runDue();
    for (const name of namesIn(folder)) made.add(name);
  };
  for (let day = 0; day < 3; day++) await passDay();
  const kept = [...made].slice(-2);
  expect(namesIn(folder)).toEqual([...others, basename(manual.path), ...kept].sort());

  expect((await admin.patch(BACKUPS, { intervalHours: 0 })).body.nextAt).toBe(null);
  await passDay();
  expect(made.size).toBe(7);
});

test('a backup that fails says why, and damaged data never displaces a good backup', async () => {
  const registry = await startRegistry();
  const { admin, advanceClock, services } = registry;
  await (
    await publisherOf(registry)
  )('notes');
  const folder = join(temporaryFolder(), 'disk');
  expect(outcomeOf(await admin.patch(BACKUPS, { folder }))).toEqual([409, 'backup_folder_missing']);
  mkdirSync(folder);
  await admin.patch(BACKUPS, { folder, keep: 1 });
  await services.runner.runDue();
  rmSync(folder, { recursive: true });
  expect([await backUp(registry), existsSync(folder)]).toMatchObject([
    { folderMissing: true, failure: { code: 'backup_folder_missing', details: { path: folder } } },
    false,
  ]);

  mkdirSync(folder);
  const afterADay = async () => {
    advanceClock(DAY_MS);
    await services.runner.runDue();
    return bodyOf(admin.get(BACKUPS));
  };
  const { failure, backups } = await afterADay();
  expect([failure, backups.length]).toEqual([null, 1]);
  runSql(registry.folder, "update blob_contents set bytes = cast('Rot' as blob)");
  expect((await afterADay()).failure.code).toBe('database_damaged');
  expect(namesIn(folder)).toEqual([basename(backups[0].path)]);
  expect((await admin.post('/admin/v1/verify')).body.damage).toContainEqual(
    expect.objectContaining({
      part: 'blob',
      code: 'blob_changed',
      users: [{ kind: 'version', name: 'notes', version: 1, path: 'SKILL.md' }],
      message: expect.stringContaining('SKILL.md in notes v1'),
    }),
  );
});

test.for([
  ['changed', "update blob_contents set bytes = cast('Rot' as blob)"],
  ['lost', 'delete from blob_contents'],
])('pushing a good copy mends a file that the disk has %s', async ([, damage]) => {
  const { admin, newKey, folder } = await startRegistry();
  const [key, skill] = [await newKey(), skillFolder('notes')];
  const isWhole = async () => (await admin.post('/admin/v1/verify')).body.ok;
  await key.push(skill);
  runSql(folder, damage);
  expect(await isWhole()).toBe(false);
  await key.push(skill);
  expect(await isWhole()).toBe(true);
});

test('a new interval counts from the last backup, and does not hide that it failed', async () => {
  const { admin, advanceClock, services, folder } = await startRegistry();
  const { nextAt } = await bodyOf(admin.get(BACKUPS));
  const change = (intervalHours) => bodyOf(admin.patch(BACKUPS, { intervalHours }));
  expect((await change(48)).nextAt).toBe(nextAt + DAY_MS);

  writeFileSync(join(folder, 'backups'), 'In the way');
  advanceClock(2 * DAY_MS);
  await services.runner.runDue();
  expect((await change(24)).failure).not.toBe(null);
});

test('a backup’s time is the one in its name, which copying does not change', async () => {
  const { admin, folder } = await startRegistry();
  mkdirSync(join(folder, 'backups'));
  for (const day of ['02', '01']) {
    writeFileSync(join(folder, `backups/skilldesk-2026-03-${day}T040506.700Z.db`), '');
  }
  const { backups } = await bodyOf(admin.get(BACKUPS));
  expect(backups.map(({ createdAt }) => new Date(createdAt).toISOString())).toEqual([
    '2026-03-02T04:05:06.700Z',
    '2026-03-01T04:05:06.700Z',
  ]);
});

test('only the owner may run the scheduled backup early, since each one deletes an older', async () => {
  const registry = await startRegistry();
  const other = await addPerson(registry, 'admin');
  const [job] = (await other.get('/admin/v1/jobs?jobType=backup.create')).body.data;
  const path = `/admin/v1/jobs/${job.id}/retry`;
  expect(outcomeOf(await other.post(path))).toEqual([403, 'owner_required']);
  expect((await registry.admin.post(path)).status).toBe(200);
});

test('on another machine a backup opens whole, and asks for its credentials again', async () => {
  const [first, second, model, mcp] = [
    await startRegistry(),
    await startRegistry(),
    await serveModel(),
    await serveScripted(),
  ];
  await (
    await publisherOf(first)
  )('notes');
  const [profile, member] = [await addProfile(first.admin, model), await addPerson(first)];
  const headers = { Authorization: 'Bearer a-secret-of-the-server' };
  const server = await addServer(first.admin, { url: mcp.url, headers });
  const hook = await bodyOf(
    first.admin.post('/admin/v1/webhooks', {
      name: 'Hook',
      url: `${mcp.origin}/hook`,
      enabled: false,
    }),
  );
  const { backups, lostSecrets } = await backUp(first);
  expect(lostSecrets).toEqual([]);
  expect(readFileSync(backups[0].path, 'latin1')).not.toMatch(/a-secret-of-the-server|sk-a-key/);

  await (
    await publisherOf(second)
  )('replaced');
  const { keptAt } = await bodyOf(
    second.admin.post(`${BACKUPS}/restore`, { path: backups[0].path }),
  );
  await second.close();
  writeFileSync(join(second.folder, 'secret.key'), '');
  const moved = await startRegistry({ folder: second.folder });
  const { admin } = moved;
  expect(await skillsOf(moved)).toEqual(['notes']);
  expect(
    (
      await fetch(`${moved.url}/api/v1/me`, {
        headers: { authorization: `Bearer ${member.token}` },
      })
    ).status,
  ).toBe(200);
  expect((await admin.get('/admin/v1/audit')).body.data[0].action).toBe('backup.restore');

  const lost = async () => (await admin.get(BACKUPS)).body.lostSecrets.map(({ id }) => id);
  expect(await lost()).toEqual([hook.id, server.id, profile.id]);
  await bodyOf(admin.patch(server.path, { headers }));
  await bodyOf(admin.patch(profile.path, { apiKey: API_KEY }));
  await bodyOf(
    admin.patch(`/admin/v1/webhooks/${hook.id}`, { url: `${mcp.origin}/hook`, secret: '' }),
  );
  expect(await lost()).toEqual([]);

  await bodyOf(admin.post(`${BACKUPS}/restore`, { path: keptAt }));
  await moved.close();
  expect(await skillsOf(await startRegistry({ folder: second.folder }))).toEqual(['replaced']);
});

test('a restore that is interrupted between its renames is finished by the next start', async () => {
  const registry = await startRegistry();
  const { backups } = await backUp(registry);
  await (
    await publisherOf(registry)
  )('later');
  const { keptAt } = await bodyOf(
    registry.admin.post(`${BACKUPS}/restore`, { path: backups[0].path }),
  );
  await registry.close();
  renameSync(databaseIn(registry.folder), keptAt);
  const again = await startRegistry({ folder: registry.folder });
  expect(await skillsOf(again)).toEqual([]);
  expect((await again.admin.get(BACKUPS)).body.backups).toContainEqual(
    expect.objectContaining({ path: keptAt, kind: 'before-restore' }),
  );
});

test('everything is exported as plain files, under names that cannot clash or escape', async () => {
  const registry = await startRegistry();
  const { admin } = registry;
  const skill = await (await publisherOf(registry))('notes', awkwardSkill('notes'));
  await authorOf(admin).addVersion(skill, { 'more.md': 'Second' });
  await authorOf(admin).edit(skill, { 'more.md': 'Unsaved' });
  for (const name of ['../Up', '??/up', 'CON', '周报']) {
    await bodyOf(admin.post(PROMPTS, { name, content: `${name} {{topic}}` }));
  }
  await addOwn(admin, 'skills', { name: 'mine' });
  await addOwn(await addPerson(registry), 'skills', { name: 'theirs' });

  const folder = temporaryFolder();
  const { path, ...counts } = await bodyOf(
    admin.post('/admin/v1/export', { folder, history: true }),
  );
  expect([counts, namesIn(folder)]).toEqual([
    { skills: 2, plugins: 0, prompts: 4, damaged: [] },
    [basename(path)],
  ]);
  const read = (file) => readFileSync(join(path, file));
  for (const place of ['skills/notes', 'published/notes', 'history/notes/v1']) {
    for (const [file, given] of Object.entries(skill.files)) {
      expect(read(`${place}/${file}`)).toEqual(Buffer.from(given.content ?? given));
    }
  }
  if (process.platform !== 'win32') {
    expect(statSync(join(path, 'skills/notes/scripts/run.sh')).mode & 0o100).toBe(0o100);
  }
  expect(['skills', 'drafts'].map((place) => String(read(`${place}/notes/more.md`)))).toEqual([
    'Second',
    'Unsaved',
  ]);
  expect(namesIn(join(path, 'prompts'))).toEqual(['_CON.md', '___Up.md', '___up 2.md', '周报.md']);
  expect(String(read('prompts/周报.md'))).toBe(
    '---\nname: 周报\ndescription: ""\n---\n周报 {{topic}}',
  );
  expect(namesIn(join(path, 'my-library/skills'))).toEqual(['mine']);
});

test('restoring a scheduled backup deletes no other, and keeps the present backup settings', async () => {
  const registry = await startRegistry();
  const { admin, advanceClock, services, folder } = registry;
  for (const keep of [1, 30, 30]) {
    await admin.patch(BACKUPS, { keep });
    advanceClock(DAY_MS);
    await services.runner.runDue();
  }
  const { backups } = await bodyOf(admin.get(BACKUPS));
  await bodyOf(admin.post(`${BACKUPS}/restore`, { path: backups.at(-1).path }));
  await registry.close();
  const again = await startRegistry({ folder, clock: () => Date.now() + 4 * DAY_MS });
  await again.services.runner.runDue();
  const after = await bodyOf(again.admin.get(BACKUPS));
  expect(after).toMatchObject({ failure: null, settings: { keep: 30 } });
  expect(after.backups.filter(({ kind }) => kind === 'scheduled')).toEqual(backups);
});
