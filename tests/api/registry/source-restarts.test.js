// Sources across a stop, a restore and at size.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BACKUPS } from '#tests/helpers/backups.js';
import { runSql } from '#tests/helpers/database.js';
import { temporaryFolder } from '#tests/helpers/folders.js';
import { startRegistry } from '#tests/helpers/registry.js';
import { ITEMS } from '#tests/helpers/review.js';
import { follow, shareGitHost, skillIn, SOURCES } from '#tests/helpers/sources.js';

const host = await shareGitHost();
const manySkills = (count) =>
  Object.assign({}, ...Array.from({ length: count }, (_, index) => skillIn(`skill-${index}`)));
const countItems = async ({ admin }) =>
  (await admin.get(`${ITEMS}?status=pending,superseded&limit=1`)).body.meta.total;

test(
  'a sync that a stop cuts short is finished at the next start, with each item once',
  { tags: 'long' },
  async () => {
    const first = await startRegistry();
    const { events, sources } = first.services;
    const closed = new Promise((resolve) =>
      events.arrivals.subscribe(() => resolve(first.close())),
    );
    const actor = { kind: 'account', id: 'someone', name: 'Someone', address: null };
    await expect(sources.create(actor, { url: host.add(manySkills(350)).url })).rejects.toThrow(
      'busy',
    );
    await closed;

    const second = await startRegistry({ folder: first.folder });
    await second.services.runner.runDue();
    expect(await countItems(second)).toBe(350);
    expect((await second.admin.get(SOURCES)).body.data).toMatchObject([
      { progress: null, error: null },
    ]);
  },
);

test('a stop does not wait for a host that does not answer', async () => {
  const registry = await startRegistry();
  const asked = Promise.withResolvers();
  host.intercept = () => asked.resolve() ?? true;
  const adding = registry.admin.post(SOURCES, { url: host.add(manySkills(1)).url });
  await asked.promise;
  host.intercept = undefined;
  await registry.close();
  expect((await adding).status).toBe(503);
});

test('a source of 1,000 skills passes the limits of a key', { tags: 'long' }, async () => {
  const registry = await startRegistry();
  await registry.admin.patch('/admin/v1/settings', { maxPendingItems: 5, submissionsPerHour: 1 });
  const source = await follow(registry.admin, host.add(manySkills(1000)).url);
  expect([source.arrived.length, await countItems(registry)]).toEqual([1000, 1000]);
});

test(
  'after a restore, a deleted or paused source stays so, and the others catch up',
  { tags: 'long' },
  async () => {
    const first = await startRegistry();
    const repositories = ['deleted', 'paused', 'kept'].map((name) => host.add(skillIn(name), name));
    const sources = [];
    for (const { url } of repositories) sources.push(await follow(first.admin, url));
    const [deleted, paused, kept] = sources;
    const path = join(temporaryFolder(), 'backup.db');
    runSql(first.folder, 'vacuum into ?', path);
    await first.admin.delete(deleted.route);
    await paused.change({ enabled: false });
    repositories[2].commit(skillIn('later'));
    await kept.sync();
    await first.admin.post(`${BACKUPS}/restore`, { path });
    await first.close();

    const { admin } = await startRegistry({ folder: first.folder });
    expect((await admin.get(BACKUPS)).body.lastRestore.carriedOver).toMatchObject([
      { kind: 'sources', count: 2 },
    ]);
    expect((await admin.get(SOURCES)).body.data).toMatchObject([
      { name: 'kept', enabled: true },
      { name: 'paused', enabled: false, nextCheckAt: null },
    ]);
    expect((await admin.post(`${kept.route}/sync`)).body).toMatchObject({
      arrived: [{ name: 'later' }],
      counts: { decisions: 0 },
    });
  },
);
