import { hash } from 'node:crypto';
import { expect, test } from 'vitest';
import { DAY_MS } from '#shared/platform/limits.ts';
import { SUBMISSIONS } from '#tests/helpers/client.js';
import { readTree } from '#tests/helpers/disk.js';
import { shareRegistry, startRegistry } from '#tests/helpers/registry.js';
import { KEYS, outcomeOf, pushSkill, reviewerOf, uniqueName } from '#tests/helpers/review.js';

const { admin, newKey, advanceClock } = await shareRegistry();
const review = reviewerOf(admin);
const read = async ({ id }) => (await admin.get(`${KEYS}/${id}`)).body;
const change = ({ id }, fields) => admin.patch(`${KEYS}/${id}`, fields);
const use = async (key) => outcomeOf(await key.get(SUBMISSIONS));

test('a key is shown once, and only its hash is stored', async () => {
  const { admin, folder, close } = await startRegistry();
  const { status, body } = await admin.post(KEYS, { name: ' 本机 ' });
  expect([status, body.name, body.key]).toEqual([
    201,
    '本机',
    expect.stringMatching(/^sk_pub_\w{48}$/),
  ]);

  for (const path of [KEYS, `${KEYS}/${body.id}`, '/admin/v1/audit']) {
    const shown = JSON.stringify((await admin.get(path)).body);
    expect(shown).toContain(body.key.slice(0, 13));
    expect(shown).not.toMatch(new RegExp(`${body.key}|${hash('sha256', body.key)}`));
  }
  await close();
  const stored = Object.values(readTree(folder)).join();
  expect([stored.includes(body.key), stored.includes(hash('sha256', body.key))]).toEqual([
    false,
    true,
  ]);
});

test.for([
  {},
  { name: ' ' },
  { name: 'CI', expiresAt: 1_900_000_000 },
  { name: 'CI', key: 'mine' },
])('%j makes no key', async (fields) => {
  expect(outcomeOf(await admin.post(KEYS, fields))).toEqual([400, 'invalid_request']);
});

test('a key lasts a year unless told otherwise, and can be extended', async () => {
  const [usual, lasting] = [await newKey(), await newKey({ expiresAt: null })];
  advanceClock(364 * DAY_MS);
  expect(await use(usual)).toEqual([200, undefined]);
  advanceClock(DAY_MS);
  expect([await use(usual), (await read(usual)).status]).toEqual([[401, 'key_expired'], 'expired']);
  expect(await use(lasting)).toEqual([200, undefined]);
  await change(usual, { expiresAt: null });
  expect(await use(usual)).toEqual([200, undefined]);
});

test('a disabled key works again once enabled', async () => {
  const key = await newKey();
  expect((await change(key, { enabled: false })).body.status).toBe('disabled');
  expect(await use(key)).toEqual([401, 'key_disabled']);
  await change(key, { enabled: true });
  expect(await use(key)).toEqual([200, undefined]);
});

test("a deleted key's pending item can still be approved", async () => {
  const key = await newKey({ name: 'Old' });
  const item = await pushSkill(key, uniqueName());
  await admin.delete(`${KEYS}/${key.id}`);
  expect(await use(key)).toEqual([401, 'credential_invalid']);
  expect((await read(key)).error.code).toBe('key_not_found');
  expect((await review.create(item)).body).toMatchObject({
    status: 'approved',
    submitter: { name: 'Old' },
  });
});

test('a key shows its last use and its counts', async () => {
  const key = await newKey();
  expect(await read(key)).toMatchObject({ lastUsedAt: null, submissionCount: 0, pendingCount: 0 });
  await pushSkill(key, uniqueName());
  await review.reject(await pushSkill(key, uniqueName()));
  const used = await read(key);
  expect(used).toMatchObject({ lastUsedIp: '127.0.0.1', submissionCount: 2, pendingCount: 1 });

  advanceClock(DAY_MS);
  await use(key);
  expect((await read(key)).lastUsedAt).toBeGreaterThanOrEqual(used.lastUsedAt + DAY_MS);
});
