import { expect, onTestFinished, test } from 'vitest';
import { MINUTE_MS } from '#shared/platform/limits.ts';
import { SUBMISSIONS } from '#tests/helpers/client.js';
import { shareRegistry, startRegistry } from '#tests/helpers/registry.js';
import { outcomeOf, pushSkill, reviewerOf } from '#tests/helpers/review.js';
import { skillFolder } from '#tests/helpers/skills.js';

const SETTINGS = '/admin/v1/settings';
const DEFAULTS = {
  submissionsPerHour: 30,
  maxPendingItems: 50,
  memberDailyTokens: 500_000,
  trustedHosts: [],
  memberHosts: [],
};
const DRY_RUN = { query: '?dryRun=1' };

let now = Date.now();
const { admin, newKey } = await shareRegistry({ clock: () => now });
const review = reviewerOf(admin);
const skills = (...names) => Object.assign({}, ...names.map((name) => skillFolder(name)));

test('the hourly limit slides, and Retry-After says when there is room', async () => {
  const key = await newKey({ submissionsPerHour: 2 });
  const first = await pushSkill(key, 'a');
  now += 20 * MINUTE_MS;
  await pushSkill(key, 'b');
  await review.reject(first);
  await review.remove(first);

  const refused = await key.push(skills('c'));
  expect(outcomeOf(refused)).toEqual([429, 'push_limit_reached']);
  expect(refused.headers.get('retry-after')).toBe('2400');
  expect(refused.body.error.message).toMatch(/need 3.*submissionsPerHour/);
  expect((await key.push(skills('c'), DRY_RUN)).status).toBe(200);

  now += 40 * MINUTE_MS;
  expect((await key.push(skills('c'))).status).toBe(201);
  expect((await key.push(skills('d'))).status).toBe(429);
});

test('simultaneous pushes cannot pass the hourly limit together', async () => {
  const key = await newKey({ submissionsPerHour: 2 });
  const answers = await Promise.all([...'abcde'].map((name) => key.push(skills(name))));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 201, 429, 429, 429]);
});

test('a push past the pending limit is refused whole, and replaced items do not count', async () => {
  const key = await newKey({ maxPendingItems: 2 });
  const first = await pushSkill(key, 'a');
  const tooMany = { ...skillFolder('a', { body: 'New.' }), ...skills('b', 'c') };

  const refused = await key.push(tooMany);
  expect(outcomeOf(refused)).toEqual([429, 'pending_limit_reached']);
  expect(refused.headers.get('retry-after')).toBe('600');
  expect(refused.body.error.message).toMatch(/need 3.*maxPendingItems/);
  expect((await review.read(first)).status).toBe('pending');
  expect((await key.get(SUBMISSIONS)).body.meta.total).toBe(1);
  expect((await key.push(tooMany, DRY_RUN)).body.checks).toMatchObject([{ code: 'limit' }]);

  await pushSkill(key, 'b');
  expect((await pushSkill(key, 'a', { body: 'New.' })).status).toBe('pending');
});

test('dry runs have an hourly limit of their own', async () => {
  const key = await newKey();
  for (let run = 1; run < 300; run += 1) await key.post(SUBMISSIONS + DRY_RUN.query);
  expect((await key.push(skills('a'), DRY_RUN)).status).toBe(200);

  const refused = await key.push(skills('a'), DRY_RUN);
  expect(outcomeOf(refused)).toEqual([429, 'attempt_limit_reached']);
  expect(refused.headers.get('retry-after')).toMatch(/^[1-9]\d*$/);
  expect((await key.push(skills('a'))).status).toBe(201);
});

test('the settings bind every key that has no limit of its own', async () => {
  onTestFinished(() => admin.patch(SETTINGS, DEFAULTS));
  const [usual, special] = [await newKey(), await newKey({ maxPendingItems: 2 })];
  await admin.patch(SETTINGS, { maxPendingItems: 1 });
  expect((await usual.push(skills('a', 'b'))).status).toBe(429);
  expect((await special.push(skills('a', 'b'))).status).toBe(201);
});

test('settings change one at a time, and outlast a restart', async () => {
  const first = await startRegistry();
  expect((await first.admin.get(SETTINGS)).body).toEqual(DEFAULTS);
  await first.admin.patch(SETTINGS, { maxPendingItems: 7 });
  await first.close();
  const second = await startRegistry({ folder: first.folder });
  expect((await second.admin.get(SETTINGS)).body).toEqual({ ...DEFAULTS, maxPendingItems: 7 });
});

test.for([
  { maxPendingItems: 0 },
  { maxPendingItems: 1.5 },
  { submissionsPerHour: '9' },
  { typo: 1 },
])('the setting %j is refused by name', async (fields) => {
  const { status, body } = await admin.patch(SETTINGS, fields);
  expect([status, body.error.message]).toEqual([
    400,
    expect.stringContaining(Object.keys(fields)[0]),
  ]);
});
