import { expect, test } from 'vitest';
import { SUBMISSIONS } from '#tests/helpers/client.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { pushSkill, reviewerOf, uniqueName } from '#tests/helpers/review.js';

const { admin, newKey } = await shareRegistry();
const review = reviewerOf(admin);
const ONLY_NEW = { query: '?onlyNew=1' };
const CHANGED = { body: 'Another way.' };

async function pushed() {
  const [key, name] = [await newKey(), uniqueName()];
  return { key, name, first: await pushSkill(key, name) };
}

test('a repeat returns the pending item undisturbed, and follows its verdict', async () => {
  const { key, name, first } = await pushed();
  const before = await review.read(first);
  const again = await pushSkill(key, name, {}, { message: 'Again' });
  expect(again.id).toBe(first.id);
  expect(await review.read(first)).toEqual(before);

  await review.create(first);
  expect((await key.get(`${SUBMISSIONS}/${again.submissionId}`)).body.status).toBe('approved');
  await review.remove(first);
  expect((await key.get(SUBMISSIONS)).body.data).toEqual([]);
});

test('simultaneous repeats make one item', async () => {
  const [key, name] = [await newKey(), uniqueName()];
  const items = await Promise.all(Array.from({ length: 8 }, () => pushSkill(key, name)));
  expect(new Set(items.map(({ id }) => id)).size).toBe(1);
});

test.for([
  ['other text', CHANGED],
  ['another file', { files: { 'a.md': 'A' } }],
])('%s replaces the pending item', async ([, content]) => {
  const { key, name, first } = await pushed();
  const second = await pushSkill(key, name, content);
  expect(await review.read(first)).toMatchObject({ status: 'superseded', supersededBy: second.id });
});

test('an executable bit alone is a change', async () => {
  const key = await newKey();
  const { name } = await review.addSkill(key, { files: { run: 'x' } });
  const files = { run: { content: 'x', mode: 0o100755 } };
  expect((await pushSkill(key, name, { files })).status).toBe('pending');
});

test("another key's push replaces nothing", async () => {
  const { name, first } = await pushed();
  const other = await pushSkill(await newKey(), name);
  expect(other.id).not.toBe(first.id);
  expect((await review.read(first)).status).toBe('pending');
});

test('a revert is unchanged, even against an unpublished version, and ends the pending change', async () => {
  const { key, name, first } = await pushed();
  await review.create(first, { publish: false });
  const change = await pushSkill(key, name, CHANGED);
  expect((await pushSkill(key, name)).status).toBe('unchanged');
  expect((await review.read(change)).status).toBe('superseded');
});

test('an invalid push leaves the pending item', async () => {
  const { key, name, first } = await pushed();
  expect((await pushSkill(key, name, { description: '' })).status).toBe('invalid');
  expect((await review.read(first)).status).toBe('pending');
});

test('a resubmitted rejection is pending, and shows the earlier reason', async () => {
  const { key, name, first } = await pushed();
  await review.reject(first, 'Too vague');
  expect(await pushSkill(key, name)).toMatchObject({
    status: 'pending',
    checks: [{ code: 'resubmitted', message: expect.stringContaining('Too vague') }],
  });
  expect((await pushSkill(key, name, CHANGED)).checks).toEqual([]);
});

test('onlyNew repeats a rejection, ends a change made since, and lets new content in', async () => {
  const { key, name, first } = await pushed();
  await review.reject(first, 'Too vague');
  const change = await pushSkill(key, name, CHANGED, ONLY_NEW);
  expect(change.status).toBe('pending');

  const again = await pushSkill(key, name, {}, ONLY_NEW);
  expect(again).toMatchObject({ id: first.id, status: 'rejected', reviewNote: 'Too vague' });
  expect((await review.read(change)).status).toBe('superseded');
});

test('onlyNew repeats an approval after a rename, for that key alone', async () => {
  const { key, name, first } = await pushed();
  const skill = uniqueName();
  await review.create(first, { name: skill });
  expect(await pushSkill(key, name, {}, ONLY_NEW)).toMatchObject({
    id: first.id,
    result: { skill },
  });
  expect((await pushSkill(await newKey(), name, {}, ONLY_NEW)).status).toBe('pending');
  expect((await pushSkill(key, name)).status).toBe('pending');
});

test('onlyNew repeats an approval after someone else changed the skill', async () => {
  const key = await newKey();
  const { id, name, item } = await review.addSkill(key);
  await review.overwrite(await pushSkill(await newKey(), name, CHANGED), id, 1);
  expect(await pushSkill(key, name, {}, ONLY_NEW)).toMatchObject({
    id: item.id,
    status: 'approved',
  });
});
