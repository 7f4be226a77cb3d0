// After the clock has been far ahead, nothing waits longer than its interval.
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '#shared/platform/limits.ts';
import { BACKUPS } from '#tests/helpers/backups.js';
import { clientOf, SUBMISSIONS } from '#tests/helpers/client.js';
import { countOf, runSql } from '#tests/helpers/database.js';
import { addServer } from '#tests/helpers/mcp.js';
import { bodyOf } from '#tests/helpers/own-library.js';
import { INSTALL_TOKENS, newInstaller } from '#tests/helpers/published.js';
import { startReceiver } from '#tests/helpers/receiver.js';
import { startRegistry } from '#tests/helpers/registry.js';
import { KEYS, pushSkill, reviewerOf } from '#tests/helpers/review.js';
import { skillFolder } from '#tests/helpers/skills.js';
import { ACCOUNTS } from '#tests/helpers/team.js';
import { serveScripted } from '#tests/mcp-servers/scripted.js';

const AHEAD_MS = 90 * DAY_MS;

async function pass({ advanceClock, services }, ms) {
  advanceClock(ms);
  await services.runner.runDue();
}

const CORRECTIONS = {
  async 'by a restart'(registry) {
    await registry.close();
    const next = await startRegistry({ folder: registry.folder });
    await next.services.runner.runDue();
    return next;
  },
  'while Skilldesk runs': (registry) => pass(registry, -AHEAD_MS).then(() => registry),
};

describe.for(Object.entries(CORRECTIONS))('with the clock corrected %s', ([, correct]) => {
  test('backups go on, and the misdated one is the first to be deleted', async () => {
    const ahead = await startRegistry();
    await ahead.admin.patch(BACKUPS, { keep: 3 });
    await pass(ahead, AHEAD_MS);
    const registry = await correct(ahead);
    const daysOf = async () => {
      const { backups, nextAt } = await bodyOf(registry.admin.get(BACKUPS));
      const day = (time) => Math.round((time - Date.now()) / DAY_MS) + 0;
      return { made: backups.map(({ createdAt }) => day(createdAt)), next: day(nextAt) };
    };
    expect(await daysOf()).toEqual({ made: [0, 90], next: 1 });
    for (let day = 0; day < 2; day++) await pass(registry, DAY_MS);
    expect(await daysOf()).toEqual({ made: [2, 1, 0], next: 3 });
  });

  test('deliveries, refreshes and the sweep go on, and an invite lasts its week', async () => {
    const ahead = await startRegistry();
    const [receiver, mcp] = [await startReceiver(() => [503]), await serveScripted()];
    await pass(ahead, AHEAD_MS);
    const server = await addServer(ahead.admin, { url: mcp.url, toolRefreshIntervalMs: HOUR_MS });
    await server.sync();
    await server.patch({ enabled: true });
    await ahead.admin.post('/admin/v1/webhooks', {
      name: 'Hook',
      url: receiver.url,
      events: ['push'],
    });
    await ahead.admin.post('/admin/v1/invites', { role: 'user' });
    const [item, review] = [
      await pushSkill(await ahead.newKey(), 'notes'),
      reviewerOf(ahead.admin),
    ];
    await review.reject(item);
    await review.remove(item);
    await ahead.services.runner.runDue();
    receiver.answer = () => [200];

    const registry = await correct(ahead);
    const list = async (name) => (await registry.admin.get(`/admin/v1/${name}`)).body.data;
    expect(await list('jobs?jobType=webhook.deliver')).toMatchObject([{ status: 'succeeded' }]);
    const [refresh] = await list('jobs?jobType=mcp.refresh');
    expect(refresh.availableAt).toBeLessThanOrEqual(Date.now() + HOUR_MS);
    expect((await list('invites'))[0].expiresAt).toBeLessThanOrEqual(Date.now() + 7 * DAY_MS);
    expect(countOf(registry.folder, 'blobs')).toBe(1);
    await pass(registry, HOUR_MS + MINUTE_MS);
    expect(countOf(registry.folder, 'blobs')).toBe(0);
  });
});

test('a key may push again, waits an hour at most, and its last use is noted', async () => {
  const { admin, url, newKey, advanceClock } = await startRegistry();
  const [key, installer] = [
    await newKey({ submissionsPerHour: 1 }),
    await newInstaller(url, admin),
  ];
  const tokens = `${ACCOUNTS}/${(await admin.get('/api/v1/me')).body.id}/tokens`;
  const { token } = await bodyOf(admin.post(tokens, { name: 'Script', expiresAt: null }));
  const useAll = async (name) => {
    await bodyOf(clientOf(url, token).get('/api/v1/me'));
    await bodyOf(admin.get(`/t/${installer.token}/.well-known/agent-skills/index.json`));
    await bodyOf(key.get(SUBMISSIONS));
    return key.push(skillFolder(name));
  };
  advanceClock(AHEAD_MS);
  expect((await useAll('ahead')).status).toBe(201);
  advanceClock(-AHEAD_MS);
  expect((await useAll('first')).status).toBe(201);
  const { status, headers } = await useAll('second');
  expect([status, Math.ceil(headers.get('retry-after') / 60)]).toEqual([429, 60]);
  for (const path of [KEYS, INSTALL_TOKENS, tokens]) {
    expect((await admin.get(path)).body.data[0].lastUsedAt, path).toBeLessThanOrEqual(Date.now());
  }
});

test('attempts that were counted while the clock was ahead keep nobody out', async () => {
  const anyone = clientOf((await startRegistry()).url);
  const attempt = async () =>
    (await anyone.post('/auth/v1/device/code', { machine: 'laptop' })).status;
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + AHEAD_MS });
  onTestFinished(() => vi.useRealTimers());
  for (let count = 0; count < 30; count++) await attempt();
  expect(await attempt()).toBe(429);
  vi.useRealTimers();
  expect(await attempt()).toBe(200);
});

test('a lease from the future runs out in a minute', async () => {
  const registry = await startRegistry();
  await pass(registry, AHEAD_MS);
  const until = Date.now() + AHEAD_MS + MINUTE_MS;
  runSql(
    registry.folder,
    "update runtime_scope_state set lease_owner = 'lost', lease_until = ?",
    until,
  );
  await pass(registry, -AHEAD_MS);
  await pass(registry, MINUTE_MS);
  expect((await registry.admin.get(BACKUPS)).body.backups).toHaveLength(2);
});

test('an overdue backup shows as a failure, until it is made', async () => {
  const registry = await startRegistry();
  await registry.services.runner.runDue();
  const overview = () => bodyOf(registry.admin.get(BACKUPS));
  registry.advanceClock(DAY_MS + HOUR_MS);
  expect(await overview()).toMatchObject({ running: false, failure: { code: 'backup_overdue' } });
  await registry.services.runner.runDue();
  expect((await overview()).failure).toBe(null);
});
