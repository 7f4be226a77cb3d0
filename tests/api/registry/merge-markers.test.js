import { hash } from 'node:crypto';
import { expect, test } from 'vitest';
import { authorOf } from '#tests/helpers/drafts.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { ITEMS, outcomeOf, pushSkill, reviewerOf, SKILLS } from '#tests/helpers/review.js';
import { skillMd } from '#tests/helpers/skills.js';

const { admin, newKey } = await shareRegistry();
const [review, author] = [reviewerOf(admin), authorOf(admin)];
const key = await newKey({ submissionsPerHour: 1000 });

const HEADING = 'Summary\n=======\n\n';

/** A skill that was pushed, then edited, and is now pushed again. Each side is a function of its name. */
async function diverge(base, edits, pushed) {
  const skill = await review.addSkill(key, { files: base });
  await author.addVersion(skill, edits(skill.name));
  const item = await pushSkill(key, skill.name, { files: pushed(skill.name) });
  const show = async (resolutions) =>
    (await admin.post(`${ITEMS}/${item.id}/merge`, { target: skill.id, resolutions })).body;
  async function approve(resolutions) {
    const { digest, targetVersion: expectedVersion } = await show(resolutions);
    const approval = { action: 'merge', target: skill.id, expectedVersion, digest, resolutions };
    return admin.post(`${ITEMS}/${item.id}/approve`, approval);
  }
  return { skill, show, approve };
}

const inFile = (text) => () => ({ 'a.md': text });

test('a conflict with only its middle marker left cannot be approved', async () => {
  const { show, approve } = await diverge(
    { 'a.md': `${HEADING}base\n` },
    inFile(`${HEADING}edited\n`),
    inFile(`${HEADING}pushed\n`),
  );
  const [{ marked }] = (await show()).conflicts;
  const middleOnly = marked.replace(/^[<>]{7}.*\n/gm, '');
  for (const text of [middleOnly, middleOnly.replace(/^(={7}) .*/m, '$1')]) {
    const resolutions = [{ path: 'a.md', text }];
    expect((await show(resolutions)).checks).toContainEqual(
      expect.objectContaining({ code: 'merge', level: 'error', line: 5 }),
    );
    expect(outcomeOf(await approve(resolutions))).toEqual([409, 'merge_unresolved']);
  }
  expect((await approve([{ path: 'a.md', text: `${HEADING}both\n` }])).status).toBe(200);
});

test('a draft with only its middle marker left cannot be saved', async () => {
  const skill = await author.addSkill({ files: { 'a.md': `${HEADING}base\n` } });
  const mine = await author.edit(skill, { 'a.md': `${HEADING}mine\n` });
  const pushed = await pushSkill(key, skill.name, { files: { 'a.md': `${HEADING}theirs\n` } });
  await review.overwrite(pushed, skill.id, 1);

  let { body: draft } = await author.merge(mine);
  const middleOnly = (await author.textOf(draft, 'a.md')).replace(/^[<>]{7}.*\n/gm, '');
  async function saveAs(text) {
    draft = (await author.put(draft, { 'a.md': text })).body;
    return outcomeOf(await author.save(draft));
  }
  expect(await saveAs(middleOnly)).toEqual([422, 'draft_has_errors']);
  expect(await saveAs(`${HEADING}mine\n=======\ntheirs\n`)).toEqual([422, 'draft_has_errors']);
  expect(await saveAs(`${HEADING}mine\ntheirs\n`)).toEqual([200, undefined]);
});

test('a new description here and a new version there both stay', async () => {
  const withKeys = (keys) => (name) => ({ 'SKILL.md': skillMd(name, keys) });
  const { skill, approve } = await diverge(
    {},
    withKeys({ description: 'Edited' }),
    withKeys({ version: '2' }),
  );
  await approve();
  expect((await admin.get(`${SKILLS}/${skill.id}`)).body).toMatchObject({
    description: 'Edited',
    declaredVersion: '2',
  });
});

test('of a file that is too costly to merge, the reviewer picks a side', async () => {
  const answers = (seed) =>
    Array.from({ length: 8000 }, (_, line) =>
      hash('sha1', `${seed} ${line}`) < '8' ? 'yes\n' : 'no\n',
    ).join('');
  const { show, approve } = await diverge(
    { 'a.md': answers(1) },
    inFile(answers(2)),
    inFile(answers(3)),
  );
  expect((await show()).conflicts).toMatchObject([{ path: 'a.md', marked: null }]);
  expect((await approve([{ path: 'a.md', take: 'pushed' }])).status).toBe(200);
});
