import { hash } from 'node:crypto';
import { expect, test } from 'vitest';
import { MAX_COMMENTS_PER_ITEM } from '#shared/platform/limits.ts';
import { SUBMISSIONS } from '#tests/helpers/client.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { ITEMS, outcomeOf, pushSkill, reviewerOf, uniqueName } from '#tests/helpers/review.js';
import { addPerson } from '#tests/helpers/team.js';

const registry = await shareRegistry();
const { admin, newKey } = registry;
const [review, colleague] = [reviewerOf(admin), await addPerson(registry, 'admin')];
const key = await newKey({ submissionsPerHour: 1000 });

const comment = (item, fields) =>
  admin.post(`${ITEMS}/${item.id}/comments`, { path: 'SKILL.md', text: 'Why?', ...fields });
const threadOf = async (item, reader = admin) =>
  (await reader.get(`${ITEMS}/${item.id}/thread`)).body;
const asPusher = async (item) =>
  (await key.get(`${SUBMISSIONS}/${item.submissionId}`)).body.items[0];

test.for(['reject', 'create'])('comments reach the pusher with the verdict: %s', async (decide) => {
  const item = await pushSkill(key, uniqueName());
  await comment(item, { line: 6, text: 'Say how.' });
  await comment(item);
  await admin.delete(`${ITEMS}/${item.id}/comments/${(await comment(item, { line: 1 })).body.id}`);
  expect((await asPusher(item)).comments).toBeUndefined();

  await review[decide](item);
  expect((await asPusher(item)).comments).toEqual([
    { path: 'SKILL.md', line: null, text: 'Why?' },
    { path: 'SKILL.md', line: 6, text: 'Say how.' },
  ]);
  const [kept] = (await threadOf(item)).comments;
  expect(outcomeOf(await comment(item))).toEqual([409, 'item_not_pending']);
  expect(outcomeOf(await admin.delete(`${ITEMS}/${item.id}/comments/${kept.id}`))).toEqual([
    409,
    'item_not_pending',
  ]);
});

test('a comment on a removed line quotes it, and outlasts a newer push', async () => {
  const files = { 'a.md': 'One\r\n  Ask first.\r\nThree\r\n', 'gone.md': 'Keep me' };
  const { name } = await review.addSkill(key, { files });
  const item = await pushSkill(key, name, { files: { 'a.md': 'One\n' } });
  const onRemoved = (path, line, fields) =>
    comment(item, {
      path,
      removed: { sha256: hash('sha256', files[path] ?? files['a.md']), line },
      ...fields,
    });
  await onRemoved('gone.md', 1);
  await onRemoved('a.md', 2);
  expect(
    [
      await onRemoved('a.md', 5),
      await onRemoved('SKILL.md', 1),
      await onRemoved('a.md', 1, { line: 1 }),
    ].map(outcomeOf),
  ).toEqual([
    [422, 'comment_line_missing'],
    [404, 'file_not_found'],
    [400, 'invalid_request'],
  ]);

  const newer = await pushSkill(key, name, { files: { 'a.md': 'Two\n' } });
  await review.reject(newer);
  expect((await asPusher(newer)).comments).toEqual([
    { path: 'a.md', line: null, removed: { line: 2, text: 'Ask first.' }, text: 'Why?' },
    { path: 'gone.md', line: null, removed: { line: 1, text: 'Keep me' }, text: 'Why?' },
  ]);
});

test.for([
  [{ path: 'none.md' }, 404, 'file_not_found'],
  [{ line: 8 }, 422, 'comment_line_missing'],
  [{ line: 0 }, 400, 'invalid_request'],
  [{ text: ' ' }, 400, 'invalid_request'],
])('the comment %j is refused', async ([fields, ...outcome]) => {
  expect(outcomeOf(await comment(await pushSkill(key, uniqueName()), fields))).toEqual(outcome);
});

test('a resubmission links back, and each reviewer has their own last review', async () => {
  const name = uniqueName();
  const attempt = (files) => pushSkill(key, name, { files });
  const first = await attempt({ 'a.md': '1', 'b.md': '1' });
  await review.reject(first, 'Mend a');
  const second = await attempt({ 'a.md': '2', 'b.md': '1' });
  await reviewerOf(colleague).reject(second, 'Mend b');
  const third = await attempt({ 'a.md': '2', 'b.md': '2' });
  const fourth = await attempt({ 'a.md': '2', 'b.md': '3' });
  await pushSkill(await newKey(), name);

  expect([first.previousId, fourth.previousId]).toEqual([undefined, third.id]);
  expect(await threadOf(fourth)).toMatchObject({
    previous: { id: third.id, status: 'superseded' },
    lastReview: { id: first.id, reviewNote: 'Mend a' },
  });
  expect((await threadOf(fourth, colleague)).lastReview.id).toBe(second.id);
  const { files } = (await admin.get(`${ITEMS}/${fourth.id}/since/${second.id}`)).body;
  expect(files.filter(({ change }) => change !== 'unchanged')).toMatchObject([{ path: 'b.md' }]);

  await review.remove(third);
  expect((await threadOf(fourth)).previous.id).toBe(second.id);
});

test('a push during a review takes the comments along, each to its line', async () => {
  const name = uniqueName();
  const first = await pushSkill(key, name, { files: { 'a.md': 'one\r\ntwo\r\n', 'gone.md': '1' } });
  for (const line of [1, 2]) await comment(first, { path: 'a.md', line });
  await comment(first, { path: 'gone.md' });
  await comment(first, { line: 2 });
  const second = await pushSkill(key, name, { files: { 'a.md': 'new\nONE\ntwo\n' } });
  expect((await threadOf(second)).lastReview).toMatchObject({
    id: first.id,
    comments: { length: 4 },
  });
  await review.reject(second);
  expect((await asPusher(second)).comments).toEqual([
    { path: 'SKILL.md', line: 2, text: 'Why?' },
    { path: 'a.md', line: null, text: '> one\nWhy?' },
    { path: 'a.md', line: 3, text: 'Why?' },
  ]);
});

test('a viewed mark is one reviewer’s, and outlives the item', async () => {
  const name = uniqueName();
  const first = await pushSkill(key, name);
  const [{ path, sha256, executable }] = (await review.read(first)).files;
  const mark = (item, viewed) =>
    admin.put(`${ITEMS}/${item.id}/viewed`, { path, sha256, executable, viewed });
  await mark(first, true);
  await mark(first, true);

  const second = await pushSkill(key, name, { files: { 'a.md': 'More' } });
  expect((await threadOf(second)).viewed).toEqual([{ path, sha256, executable }]);
  expect((await threadOf(second, colleague)).viewed).toEqual([]);
  await mark(second, false);
  expect((await threadOf(second)).viewed).toEqual([]);
});

test('an item takes so many comments, and names the limit', async () => {
  const item = await pushSkill(key, uniqueName());
  await Promise.all(Array.from({ length: MAX_COMMENTS_PER_ITEM }, () => comment(item)));
  expect(outcomeOf(await comment(item))).toEqual([409, 'comment_limit_reached']);
  expect((await threadOf(item)).comments).toHaveLength(MAX_COMMENTS_PER_ITEM);
});
