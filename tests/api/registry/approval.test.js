import { expect, test } from 'vitest';
import { authorOf, DRAFTS } from '#tests/helpers/drafts.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import {
  ITEMS,
  KEYS,
  kindsOf,
  outcomeOf,
  pushSkill,
  reviewerOf,
  SKILLS,
  uniqueName,
} from '#tests/helpers/review.js';

const { admin, newKey, advanceClock } = await shareRegistry();
const review = reviewerOf(admin);
const key = await newKey({ submissionsPerHour: 1000 });
const readSkill = async (id) => (await admin.get(`${SKILLS}/${id}`)).body;
const readText = async (path) => (await admin.get(path)).body.toString();

test.for([
  [{}, 1],
  [{ publish: false }, null],
])(
  'creating with %j publishes version %s, of the files shown',
  async ([fields, publishedVersion]) => {
    const item = await pushSkill(key, uniqueName(), { files: { 'a.md': 'A' } });
    const { result, files, reviewer } = (await review.create(item, fields)).body;
    expect(reviewer.name).toBe('Owner');
    expect(await readSkill(result.skillId)).toMatchObject({ name: item.name, publishedVersion });
    expect((await admin.get(`${SKILLS}/${result.skillId}/versions/1`)).body.files).toEqual(files);
  },
);

test('a rename changes the name value alone, as the diff and the preview showed', async () => {
  const textFor = (name) =>
    `---\r\nname: "${name}" # id\r\ndescription: old\r\n---\r\nname: old\r\n`;
  const [item] = (await key.push({ 'SKILL.md': textFor('old') })).body.items;

  const { renamed, files } = await review.diff(item, '?name=new');
  expect([renamed, files[0].patch]).toEqual([true, expect.stringContaining('+name: "new"')]);
  expect(await readText(`${ITEMS}/${item.id}/file?path=SKILL.md&name=new`)).toBe(textFor('new'));

  const { skillId } = (await review.create(item, { name: 'new' })).body.result;
  expect(await readText(`${SKILLS}/${skillId}/file?path=SKILL.md`)).toBe(textFor('new'));
  expect(await readText(`${ITEMS}/${item.id}/file?path=SKILL.md`)).toBe(textFor('old'));
  const version = (await admin.get(`${SKILLS}/${skillId}/versions/1`)).body;
  expect(version.files[0].sha256).toBe(files[0].after.sha256);
});

test('overwriting a skill of another name renames, and is judged against that skill', async () => {
  const target = await review.addSkill(key, { files: { 'gone.sh': 'a', 'same.md': 'b' } });
  const item = await pushSkill(key, uniqueName(), { files: { 'new.md': 'c', 'same.md': 'b' } });
  const { files, checks } = await review.diff(item, `?target=${target.id}`);
  expect(files.map(({ change }) => change)).toEqual(['modified', 'removed', 'added', 'unchanged']);
  expect(kindsOf(checks)).toEqual(['script.removed']);

  await review.overwrite(item, target.id, 1, { publish: false });
  expect(await readSkill(target.id)).toMatchObject({ latestVersion: 2, publishedVersion: 1 });
  expect(await readText(`${SKILLS}/${target.id}/file?path=SKILL.md`)).toContain(
    `name: ${target.name}\n`,
  );
});

test('the diff warns of the declared version, a newer version and unsaved edits', async () => {
  const { id, name } = await review.addSkill(key, { version: '1.0' });
  const item = await pushSkill(key, name, { version: '1.1' });
  expect((await review.diff(item)).warnings).toEqual({
    unsavedEdits: false,
    newerVersion: false,
    declaredVersion: { from: '1.0', to: '1.1' },
  });

  advanceClock(1000);
  await review.overwrite(
    await pushSkill(await newKey(), name, { version: '1.1', body: 'B' }),
    id,
    1,
  );
  await authorOf(admin).edit({ id }, { 'notes.md': 'Half done' });
  const { warnings, checks } = await review.diff(item);
  expect(warnings).toMatchObject({ unsavedEdits: true, newerVersion: true });
  expect(kindsOf(checks)).toEqual(['lineage.undoes', 'version.same']);

  expect(outcomeOf(await review.overwrite(item, id, 1))).toEqual([409, 'version_conflict']);
  expect((await review.overwrite(item, id, 2)).body.result.version).toBe(3);
  expect((await admin.get(`${DRAFTS}?skillId=${id}`)).body.data).toMatchObject([
    { baseVersion: 2, latestVersion: 3 },
  ]);
});

test.for([
  ['a taken name', (item) => review.create(item), 409, 'name_taken'],
  ['a bad name', (item) => review.create(item, { name: 'Not Valid' }), 400, 'invalid_request'],
  ['no such target', (item) => review.overwrite(item, 'sk_none', 1), 404, 'skill_not_found'],
  ['no expected version', (item, id) => review.overwrite(item, id), 400, 'invalid_request'],
  ['a wrong version', (item, id) => review.overwrite(item, id, 2), 409, 'version_conflict'],
  ['no reason', (item) => admin.post(`${ITEMS}/${item.id}/reject`, {}), 400, 'invalid_request'],
  ['a blank reason', (item) => review.reject(item, ' \n'), 400, 'invalid_request'],
])('a decision with %s changes nothing', async ([, decide, ...outcome]) => {
  const { id, name } = await review.addSkill(key);
  const item = await pushSkill(key, name, { body: 'B' });
  expect(outcomeOf(await decide(item, id))).toEqual(outcome);
  expect((await review.read(item)).status).toBe('pending');
  expect((await readSkill(id)).latestVersion).toBe(1);
});

test('of two simultaneous approvals of one item, exactly one wins', async () => {
  const item = await pushSkill(key, uniqueName());
  const answers = await Promise.all(
    ['twin-a', 'twin-b'].map((name) => review.create(item, { name })),
  );
  expect(answers.map(outcomeOf).sort()).toEqual([
    [200, undefined],
    [409, 'item_not_pending'],
  ]);
  expect((await admin.get(`${SKILLS}?q=twin-`)).body.meta.total).toBe(1);
});

test('of two simultaneous overwrites of one version, exactly one wins', async () => {
  const { id } = await review.addSkill(key);
  const items = [await pushSkill(key, uniqueName()), await pushSkill(key, uniqueName())];
  const answers = await Promise.all(items.map((item) => review.overwrite(item, id, 1)));
  expect(answers.map(outcomeOf).sort()).toEqual([
    [200, undefined],
    [409, 'version_conflict'],
  ]);
  expect((await readSkill(id)).latestVersion).toBe(2);
});

test('a version keeps its origin when the item and the key are deleted', async () => {
  const laptop = await newKey({ name: 'Laptop' });
  const item = await pushSkill(
    laptop,
    uniqueName(),
    {},
    { message: 'First', meta: { repo: 'app' } },
  );
  const { skillId } = (await review.create(item)).body.result;
  expect((await review.remove(item)).status).toBe(204);
  expect((await admin.delete(`${KEYS}/${laptop.id}`)).status).toBe(204);

  expect((await admin.get(`${SKILLS}/${skillId}/versions`)).body.data[0].origin).toEqual({
    kind: 'submission',
    submissionId: item.submissionId,
    itemId: item.id,
    submitter: { kind: 'key', id: laptop.id, name: 'Laptop' },
    message: 'First',
    meta: { repo: 'app' },
  });
});

test('an item whose files were too many to keep can still be opened and compared', async () => {
  const files = Object.fromEntries(Array.from({ length: 500 }, (_, index) => [`f${index}`, '']));
  const item = await pushSkill(key, uniqueName(), { files });
  expect(await review.diff(item, '?name=other')).toMatchObject({ renamed: false, files: [] });
  expect(outcomeOf(await admin.get(`${ITEMS}/${item.id}/file?path=f1`))).toEqual([
    404,
    'file_not_found',
  ]);
});
