import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { authorOf } from '#tests/helpers/drafts.js';
import { temporaryFolder } from '#tests/helpers/folders.js';
import { newInstaller, publisherOf } from '#tests/helpers/published.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { outcomeOf, SKILLS, uniqueName } from '#tests/helpers/review.js';
import { skillMd } from '#tests/helpers/skills.js';

const RECALLS = '/admin/v1/recalls';

const registry = await shareRegistry();
const { url, admin } = registry;
const [publish, installer] = [await publisherOf(registry), await newInstaller(url, admin)];

async function newSkill(name = uniqueName(), body) {
  const skill = await publish(name, { 'SKILL.md': skillMd(name, { body }) });
  const { digest } = (await admin.get(`${skill.path}/versions`)).body.data[0];
  const report = (machine, place = name, skills = [{ name, digest }]) =>
    installer.put('/install/v1/report', { machine, place, skills });
  return { ...skill, name, digest, report };
}
const recallsOf = async ({ digest }) =>
  (await installer.post('/install/v1/resolve', { held: [digest] })).body.recalls;
const listed = async ({ digest }) =>
  (await admin.get(RECALLS)).body.data.find((recall) => recall.digest === digest);
const purge = ({ id }) => admin.post(`${SKILLS}/bulk`, { action: 'purge', ids: [id] });

test.for([
  ['the trash', () => undefined],
  ['deleting for good', purge],
  ['emptying the trash', () => admin.delete('/admin/v1/skill-trash')],
])('a recall outlives %s, and keeps the same files out of a new skill', async ([, remove]) => {
  const skill = await newSkill();
  await skill.recall();
  await admin.delete(skill.path);
  await remove(skill);
  const { name, digest } = skill;
  expect(await recallsOf(skill)).toEqual([{ name, version: 1, digest, reason: 'It leaks' }]);

  const again = await authorOf(admin).addSkill({ name });
  const publishAgain = () => admin.post(`${SKILLS}/${again.id}/publish`, { version: 1 });
  expect(outcomeOf(await publishAgain())).toEqual([409, 'version_recalled']);
  expect(again.withdrawn).toEqual([{ version: 1, how: 'recalled' }]);

  expect((await admin.delete(`${RECALLS}/${digest}`)).status).toBe(204);
  expect([await recallsOf(skill), (await publishAgain()).status]).toEqual([[], 200]);
  expect(outcomeOf(await admin.delete(`${RECALLS}/${digest}`))).toEqual([404, 'recall_not_found']);
});

test('an admin sees which machines have yet to act on the recall of a skill that is gone', async () => {
  const skill = await newSkill();
  for (const machine of ['laptop', 'desktop']) await skill.report(machine);
  await skill.recall();
  await admin.delete(skill.path);
  await purge(skill);
  await skill.report('late');
  await skill.report('laptop', skill.name, []);

  const installs = `${RECALLS}/${skill.digest}/installs`;
  const { data } = (await admin.get(installs)).body;
  expect(data).toMatchObject([
    { machine: 'desktop', version: 1, recalled: true },
    { machine: 'late', version: 1, recalled: true },
  ]);
  await admin.delete(`${installs}/${data[0].id}`);
  expect(await listed(skill)).toMatchObject({ skillId: null, reason: 'It leaks', machines: 1 });

  const { path } = (await admin.post('/admin/v1/export', { folder: temporaryFolder() })).body;
  expect(JSON.parse(readFileSync(join(path, 'withdrawn.json'))).recalls).toContainEqual(
    expect.objectContaining({ name: skill.name, digest: skill.digest, reason: 'It leaks' }),
  );
});

test('a recall from the trash holds after Put back, and reaches a new skill with the same files', async () => {
  const { name } = await newSkill();
  const trashed = await newSkill(name, 'Leaks.');
  await admin.delete(trashed.path);
  const successor = await newSkill(name, 'Leaks.');

  expect((await trashed.recall()).body.publishedVersion).toBe(1);
  expect((await admin.get(successor.path)).body.publishedVersion).toBe(null);
  await admin.delete(successor.path);
  await admin.post(`${trashed.path}/untrash`);
  const { skills } = (await installer.post('/install/v1/resolve', { skills: [{ name }] })).body;
  expect(skills).toMatchObject([{ version: 1 }]);
});

test('machines are counted once each, for some skills or for the trash', async () => {
  await admin.delete('/admin/v1/skill-trash');
  const [one, two] = [await newSkill(), await newSkill()];
  await one.report('laptop');
  await one.report('laptop', 'another project');
  await two.report('laptop');
  await two.report('desktop');
  await two.recall();
  await admin.delete(two.path);

  const count = async (of) => (await admin.post(`${SKILLS}/count-machines`, of)).body;
  expect(await count({ ids: [one.id] })).toEqual({ machines: 1, notRecalled: 1 });
  expect(await count({ ids: [one.id, two.id] })).toEqual({ machines: 2, notRecalled: 1 });
  expect(await count({ trashed: true })).toEqual({ machines: 2, notRecalled: 0 });
});
