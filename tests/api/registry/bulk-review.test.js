import { expect, test } from 'vitest';
import { authorOf } from '#tests/helpers/drafts.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { ITEMS, pushSkill, reviewerOf, SKILLS, uniqueName } from '#tests/helpers/review.js';
import { skillFolder } from '#tests/helpers/skills.js';

const { admin, newKey } = await shareRegistry();
const [review, author] = [reviewerOf(admin), authorOf(admin)];
const key = await newKey({ submissionsPerHour: 1000 });

const plan = async (...items) =>
  (await admin.post(`${ITEMS}/plan`, { ids: items.map(({ id }) => id) })).body.items;
async function approve(planned, fields) {
  const items = planned.map(({ id, risk }) => ({
    id,
    target: risk?.target ? { id: risk.target.id, version: risk.target.version } : null,
  }));
  const { done, refused } = (await admin.post(`${ITEMS}/approve`, { items, ...fields })).body;
  return { done, refused: refused.map(({ error }) => error.code) };
}
const update = ({ name }, content) => pushSkill(key, name, { body: 'Better.\n', ...content });

test('new skills and quiet updates are approved together, and the rest are held back', async () => {
  const script = { files: { 'a.sh': 'ls' } };
  const [quiet, loud] = [await review.addSkill(key, script), await review.addSkill(key)];
  const [edited, drafted] = [await review.addSkill(key), await review.addSkill(key)];
  await author.addVersion(edited, { 'a.md': 'Mine' });
  await author.edit(drafted, { 'a.md': 'Unsaved' });

  const planned = await plan(
    await pushSkill(key, uniqueName(), script),
    await update(quiet, script),
    await update(loud, script),
    await update(edited),
    await update(drafted),
    await update(await author.addSkill()),
    quiet.item,
  );
  expect(planned.map(({ hold }) => hold)).toEqual([
    null,
    null,
    'capabilities',
    'lineage',
    'edits',
    'lineage',
    'not-pending',
  ]);
  expect(await approve(planned, { publish: false })).toEqual({
    done: [planned[0].id, planned[1].id],
    refused: [...Array(4).fill('review_needed'), 'item_not_pending'],
  });
  expect((await admin.get(`${SKILLS}/${quiet.id}`)).body).toMatchObject({
    latestVersion: 2,
    publishedVersion: 1,
  });
});

test('each is bound to the version that was shown', async () => {
  const [skill, name, other] = [await review.addSkill(key), uniqueName(), await newKey()];
  const planned = await plan(await update(skill), await pushSkill(key, name));
  await review.overwrite(await pushSkill(other, skill.name, { body: 'Meanwhile' }), skill.id, 1);
  await review.addSkill(other, {}, name);
  expect(await approve(planned)).toEqual({
    done: [],
    refused: ['target_changed', 'target_changed'],
  });
});

test('two items for one skill are both held back', async () => {
  const name = uniqueName();
  const planned = await plan(await pushSkill(key, name), await pushSkill(await newKey(), name));
  expect(planned.map(({ hold }) => hold)).toEqual(['duplicate', 'duplicate']);
});

test('an update follows its earlier rename', async () => {
  const [name, renamed] = [uniqueName(), uniqueName()];
  const { skillId } = (await review.create(await pushSkill(key, name), { name: renamed })).body
    .result;
  await approve(await plan(await update({ name })));
  const { body } = await admin.get(`${SKILLS}/${skillId}/file?path=SKILL.md`);
  expect(body.toString()).toMatch(new RegExp(`name: ${renamed}\n[^]*Better`));
});

test('items are rejected by id, or all that a key has pending', async () => {
  const leaked = await newKey();
  const items = [];
  for (const pusher of [leaked, leaked, leaked, key]) {
    items.push(await pushSkill(pusher, uniqueName()));
  }
  const reject = async (which) =>
    (await admin.post(`${ITEMS}/reject`, { ...which, reason: 'Leaked' })).body;

  expect(await reject({ ids: [items[0].id, 'none'] })).toMatchObject({
    done: [items[0].id],
    refused: [{ id: 'none', error: { code: 'item_not_found' } }],
  });
  expect((await reject({ submitterId: leaked.id })).done).toHaveLength(2);
  const notes = await Promise.all(items.map(async (item) => (await review.read(item)).reviewNote));
  expect(notes).toEqual(['Leaked', 'Leaked', 'Leaked', null]);
});

test('a push older than its target’s version, or one that was rejected before, is held back', async () => {
  const [skill, other, name] = [await review.addSkill(key), await newKey(), uniqueName()];
  const older = await update(skill);
  await review.overwrite(await pushSkill(other, skill.name, { body: 'Newer' }), skill.id, 1);
  await review.reject(await pushSkill(key, name));
  const planned = await plan(older, await pushSkill(key, name));
  expect(planned.map(({ hold }) => hold)).toEqual(['lineage', 'rejected']);
  expect(await approve(planned)).toEqual({ done: [], refused: ['review_needed', 'review_needed'] });
});

test.for(['together', 'one by one'])(
  'the order of approval is not the catalog’s: %s',
  async (how) => {
    const [earlier, prefix] = [await review.addSkill(key), uniqueName()];
    const names = ['b', 'c', 'd', 'a'].map((letter) => `${prefix}-${letter}`);
    const first = await key.push(
      Object.assign({}, ...names.slice(0, 3).map((name) => skillFolder(name))),
    );
    const pushed = [...first.body.items, await pushSkill(key, names[3])];
    const shuffled = [2, 3, 0, 1].map((index) => pushed[index]);

    if (how === 'together') await approve(await plan(...shuffled));
    else for (const item of shuffled) await review.create(item);
    const last = await admin.get(`${SKILLS}?sort_by=sort_order&sort_order=desc&limit=5`);
    expect(last.body.data.map(({ name }) => name).reverse()).toEqual([earlier.name, ...names]);
  },
);
