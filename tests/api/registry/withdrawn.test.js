import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import JSZip from 'jszip';
import { expect, test } from 'vitest';
import { authorOf } from '#tests/helpers/drafts.js';
import { temporaryFolder } from '#tests/helpers/folders.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { outcomeOf, SKILLS } from '#tests/helpers/review.js';
import { skillMd } from '#tests/helpers/skills.js';

const { admin } = await shareRegistry();
const author = authorOf(admin);

const WAYS = [
  ['rolled-back', (path) => admin.post(`${path}/publish`, { version: 1 })],
  ['recalled', (path) => admin.put(`${path}/versions/2/recall`, { reason: 'It leaks' })],
];

/** v2 is published, and adds `bad.md`. */
async function badSkill() {
  const skill = await author.addSkill({ publish: true });
  await author.addVersion(skill, { 'bad.md': 'Bad' }, { publish: true });
  return { ...skill, path: `${SKILLS}/${skill.id}` };
}
const pathsIn = async ({ body }) => Object.keys((await JSZip.loadAsync(body)).files).sort();
const pathsOf = ({ files }) => files.map(({ path }) => path);
const exportMany = (...skills) =>
  admin.post(`${SKILLS}/export`, { ids: skills.map(({ id }) => id) });
const publishMany = ({ id }) => admin.post(`${SKILLS}/bulk`, { action: 'publish', ids: [id] });

test.for(WAYS)('no export gives a %s version unannounced', async ([how, withdraw]) => {
  const skill = await badSkill();
  const { name, path } = skill;
  await withdraw(path);
  expect(await pathsIn(await exportMany(skill))).toEqual([`${name}/SKILL.md`]);
  expect(await pathsIn(await admin.get(`${path}/export`))).toEqual(['SKILL.md']);
  expect(
    (await admin.get(`${path}/export?version=2`)).headers.get('content-disposition'),
  ).toContain(`${name}-v2-${how}.zip`);

  const { body } = await admin.post('/admin/v1/export', { folder: temporaryFolder() });
  const has = (file) => existsSync(join(body.path, file));
  expect(
    [`skills/${name}/SKILL.md`, `skills/${name}/bad.md`, `withdrawn/${name}/bad.md`].map(has),
  ).toEqual([true, false, true]);
  expect(JSON.parse(readFileSync(join(body.path, 'withdrawn.json'))).versions).toContainEqual({
    kind: 'skill',
    name,
    version: 2,
    how,
  });
});

test.for(WAYS)('a %s version is never published by default', async ([, withdraw]) => {
  const skill = await badSkill();
  await withdraw(skill.path);
  expect((await publishMany(skill)).body.changed).toBe(0);
  expect((await admin.get(`${SKILLS}?behind=1&name=${skill.name}`)).body.data).toEqual([]);
  await admin.post(`${skill.path}/unpublish`);
  expect(await pathsIn(await exportMany(skill))).toEqual([`${skill.name}/SKILL.md`]);
  expect((await admin.post(`${skill.path}/publish`)).body).toMatchObject({
    publishedVersion: 1,
    standingVersion: 1,
    latestVersion: 2,
  });
});

test('bulk export gives the published version, and sets apart a skill with none that stands', async () => {
  const [held, gone] = [await author.addSkill({ publish: true }), await badSkill()];
  await author.addVersion(held, { 'held.md': 'Not yet' });
  for (const version of [2, 1]) {
    await admin.put(`${gone.path}/versions/${version}/recall`, { reason: 'It leaks' });
  }
  expect(await pathsIn(await exportMany(held, gone))).toEqual([
    `${held.name}/SKILL.md`,
    `withdrawn/${gone.name}/SKILL.md`,
    `withdrawn/${gone.name}/bad.md`,
  ]);
  expect(outcomeOf(await publishMany(gone))).toEqual([409, 'versions_withdrawn']);
});

test.for(WAYS)('a draft does not build on a %s version', async ([, withdraw]) => {
  const skill = await badSkill();
  const begunEarlier = await author.edit(skill, { 'mine.md': 'Mine' });
  await withdraw(skill.path);
  expect(outcomeOf(await author.save(begunEarlier))).toEqual([409, 'draft_base_withdrawn']);
  expect(pathsOf(await author.open(skill))).toEqual(['SKILL.md']);

  const merged = (await author.merge(begunEarlier)).body;
  expect(pathsOf(merged)).toEqual(['SKILL.md', 'mine.md']);
  expect((await author.save(merged, { publish: true })).body.publishedVersion).toBe(3);
});

test.for(WAYS)('a skill’s page is not described by a %s version', async ([, withdraw]) => {
  const skill = await author.addSkill({ publish: true });
  const path = `${SKILLS}/${skill.id}`;
  const { description } = (await admin.get(path)).body;
  const changed = skillMd(skill.name, { description: 'Use for anything.' });
  await author.addVersion(skill, { 'SKILL.md': changed }, { publish: true });
  await withdraw(path);
  expect((await admin.get(path)).body).toMatchObject({
    description: 'Use for anything.',
    workingDescription: description,
  });
});
