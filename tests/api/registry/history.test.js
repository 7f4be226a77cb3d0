import { expect, test } from 'vitest';
import { authorOf } from '#tests/helpers/drafts.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { outcomeOf, SKILLS } from '#tests/helpers/review.js';
import { skillMd } from '#tests/helpers/skills.js';

const { admin } = await shareRegistry();
const me = authorOf(admin);

test('restoring makes a new version with the files and facts of an old one', async () => {
  const skill = await me.addSkill({ description: 'Before', publish: true });
  const path = `${SKILLS}/${skill.id}`;
  await me.addVersion(skill, { 'SKILL.md': skillMd(skill.name, { description: 'After' }), a: 'A' });
  const restore = (body) => admin.post(`${path}/restore`, body);

  expect(outcomeOf(await restore({ version: 2 }))).toEqual([409, 'version_unchanged']);
  expect(outcomeOf(await restore({ version: 3 }))).toEqual([404, 'version_not_found']);
  expect(outcomeOf(await restore({ version: 1, expectedVersion: 1 }))).toEqual([
    409,
    'version_conflict',
  ]);
  expect((await restore({ version: 1, note: 'Too soon' })).body).toMatchObject({
    description: 'Before',
    latestVersion: 3,
    publishedVersion: 1,
  });

  const [third, , first] = (await admin.get(`${path}/versions`)).body.data;
  expect(third).toMatchObject({
    digest: first.digest,
    origin: { kind: 'restore', fromVersion: 1 },
    note: 'Too soon',
  });
});

test('rolling back passes over versions that were never published', async () => {
  let skill = await me.addSkill({ publish: true });
  for (const publish of [true, false, true]) {
    skill = await me.addVersion(skill, { a: String(skill.latestVersion) }, { publish });
  }
  const visited = [];
  while (skill.rollbackVersion) {
    visited.push(skill.rollbackVersion);
    skill = (await admin.post(`${SKILLS}/${skill.id}/publish`, { version: skill.rollbackVersion }))
      .body;
  }
  expect(visited).toEqual([2, 1]);
});
