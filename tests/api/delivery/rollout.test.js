import { expect, test } from 'vitest';
import { authorOf } from '#tests/helpers/drafts.js';
import { newInstaller } from '#tests/helpers/published.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { outcomeOf, SKILLS, uniqueName } from '#tests/helpers/review.js';
import { addPerson } from '#tests/helpers/team.js';

const INSTALLS = '/admin/v1/installs';

const registry = await shareRegistry();
const { url, admin } = registry;
const [author, installer] = [authorOf(admin), await newInstaller(url, admin)];

const list = async (query) => (await admin.get(`${INSTALLS}?${query}`)).body;

async function newSkill() {
  const name = uniqueName();
  const skill = await author.addSkill({ name, publish: true });
  const path = `${SKILLS}/${skill.id}`;
  return {
    ...skill,
    path,
    publishNext: () => author.addVersion(skill, { 'more.md': 'More' }, { publish: true }),
    async installOn(machine, version) {
      const { digest } = (await admin.get(`${path}/versions/${version}`)).body;
      await installer.put('/install/v1/report', {
        machine,
        place: name,
        skills: [{ name, digest }],
      });
    },
    states: async () =>
      (await list(`q=${name}`)).data.map((row) => `${row.machine} v${row.version} ${row.state}`),
  };
}

test('an install is current or behind by what is published now, also after a roll back', async () => {
  const skill = await newSkill();
  await skill.installOn('laptop', 1);
  expect(await skill.states()).toEqual(['laptop v1 current']);

  await skill.publishNext();
  await skill.installOn('desktop', 2);
  expect(await skill.states()).toEqual(['desktop v2 current', 'laptop v1 outdated']);
  expect(await list('state=outdated')).toMatchObject({
    data: [{ machine: 'laptop', name: skill.name, skillId: skill.id, publishedVersion: 2 }],
    meta: { total: 1 },
    counts: { machines: 2, outdated: 1, recalled: 0, unpublished: 0 },
  });

  await admin.post(`${skill.path}/publish`, { version: 1 });
  expect(await skill.states()).toEqual(['desktop v2 outdated', 'laptop v1 current']);
});

test('a skill in the trash is no longer offered, and a recall outlives it', async () => {
  const skill = await newSkill();
  await skill.installOn('laptop', 1);
  await skill.publishNext();
  await skill.installOn('desktop', 2);
  await admin.put(`${skill.path}/versions/2/recall`, { reason: 'It leaks' });
  await admin.delete(skill.path);
  expect(await skill.states()).toEqual(['desktop v2 recalled', 'laptop v1 unpublished']);

  await admin.delete('/admin/v1/skill-trash');
  expect((await list(`q=${skill.name}`)).data).toMatchObject([
    { machine: 'desktop', name: skill.name, skillId: null, state: 'recalled' },
  ]);
});

test('neither a member nor a machine sees what others have', async () => {
  const member = await addPerson(registry);
  expect(outcomeOf(await member.get(INSTALLS))).toEqual([403, 'admin_required']);
  expect(outcomeOf(await installer.get(INSTALLS))).toEqual([403, 'account_required']);
});
