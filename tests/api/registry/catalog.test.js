import { expect, test } from 'vitest';
import { authorOf } from '#tests/helpers/drafts.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { outcomeOf, SKILLS } from '#tests/helpers/review.js';
import { skillMd } from '#tests/helpers/skills.js';
import { addPerson } from '#tests/helpers/team.js';

const registry = await shareRegistry();
const { admin } = registry;
const [me, member] = [authorOf(admin), await addPerson(registry)];
const found = async (query) =>
  (await member.get(`/api/v1/skills?${query}`)).body.data.map(({ name }) => name);

test('a member reads and searches the published version, and nothing of a newer one', async () => {
  const skill = await me.addSkill({ description: 'Released', body: 'Okapi', publish: true });
  await me.addVersion(skill, {
    'SKILL.md': skillMd(skill.name, { description: 'Upcoming', body: 'Quokka' }),
    'new.md': '',
  });
  await admin.patch(`${SKILLS}/${skill.id}`, { tags: ['zoo'] });
  const path = `/api/v1/skills/${skill.id}`;

  expect((await member.get(path)).body).toMatchObject({
    version: 1,
    description: 'Released',
    instructions: '\nOkapi',
    assets: [{ path: 'SKILL.md' }],
  });
  expect([await found('q=okapi zoo'), await found('q=quokka'), await found('q=upcoming')]).toEqual([
    [skill.name],
    [],
    [],
  ]);
  for (const file of ['path=new.md', 'path=SKILL.md&version=2']) {
    expect((await member.get(`${path}/file?${file}`)).status).toBe(404);
  }
  expect((await member.get(`${path}/export`)).body).toEqual(
    (await admin.get(`${SKILLS}/${skill.id}/export?version=1`)).body,
  );

  await admin.post(`${SKILLS}/${skill.id}/publish`);
  expect([await found('q=okapi'), await found('q=quokka')]).toEqual([[], [skill.name]]);
});

test.for([
  ['unpublished', (path) => admin.post(`${path}/unpublish`)],
  ['unlisted', (path) => admin.patch(path, { enabled: false })],
  ['trashed', (path) => admin.delete(path)],
])('a skill that is %s does not exist for members', async ([, hide]) => {
  const { id, name } = await me.addSkill({ publish: true });
  await admin.patch(`${SKILLS}/${id}`, { tags: ['secret'] });
  const tags = async () => (await member.get('/api/v1/skill-tags')).body.data;
  expect(await found(`q=${name}`)).toEqual([name]);
  expect(await tags()).toContainEqual({ name: 'secret', count: 1 });
  await hide(`${SKILLS}/${id}`);
  expect((await tags()).map((tag) => tag.name)).not.toContain('secret');
  for (const query of [
    `q=${name}`,
    `name=${name}`,
    `name=${name}&trashed=1&enabled=0&published=0`,
  ]) {
    expect(await found(query)).toEqual([]);
  }
  for (const rest of ['', '/export', '/file?path=SKILL.md']) {
    expect(outcomeOf(await member.get(`/api/v1/skills/${id}${rest}`))).toEqual([
      404,
      'skill_not_found',
    ]);
  }
});

test("the catalog is in the admin's order", async () => {
  const last = await me.addSkill({ publish: true });
  const [first] = (await member.get('/api/v1/skills')).body.data;
  await admin.post(`${SKILLS}/${last.id}/move`, { before: first.id });
  expect(await found('limit=2')).toEqual([last.name, first.name]);
});
