import * as fc from 'fast-check';
import JSZip from 'jszip';
import { expect, test } from 'vitest';
import { SKILL_LIMITS } from '#shared/platform/limits.ts';
import { authorOf } from '#tests/helpers/drafts.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { outcomeOf, SKILLS } from '#tests/helpers/review.js';
import { skillMd } from '#tests/helpers/skills.js';

const { admin, newKey } = await shareRegistry();
const me = authorOf(admin);
const patch = ({ id }, body) => admin.patch(`${SKILLS}/${id}`, body);
const bulk = (action, skills, fields) =>
  admin.post(`${SKILLS}/bulk`, { action, ids: skills.map(({ id }) => id), ...fields });
const list = async (query) => (await admin.get(`${SKILLS}?${query}`)).body.data;
const namesOf = (skills) => skills.map(({ name }) => name);

async function addTagged(tag, count) {
  const skills = [];
  while (skills.length < count) skills.push(await me.addSkill({ name: `${tag}-${skills.length}` }));
  await bulk('tag', skills, { add: [tag] });
  return skills;
}

test('catalog fields change without a version, and outlast the next one', async () => {
  const skill = await me.addSkill({ description: 'Trigger' });
  const fields = { displayDescription: 'For people', icon: '👩‍💻', enabled: false };
  await patch(skill, { ...fields, tags: [' Code  Review ', 'code review', 'ＰＤＦ', '写作'] });
  expect(await me.addVersion(skill, { a: 'A' })).toMatchObject({
    ...fields,
    tags: ['code review', 'pdf', '写作'],
    description: 'Trigger',
    latestVersion: 2,
  });
});

test.for([
  { name: 'other' },
  { tags: [' '] },
  { tags: ['a,b'] },
  { tags: ['a，b'] },
  { tags: ['a'.repeat(SKILL_LIMITS.tagLength + 1)] },
  { tags: [...'abcdefghijklmnopqrstu'] },
  { icon: 'a'.repeat(SKILL_LIMITS.iconLength + 1) },
])('%j is refused', async (body) => {
  expect(outcomeOf(await patch(await me.addSkill(), body))).toEqual([400, 'invalid_request']);
});

test('filters combine with each other and with a search', async () => {
  const [current, behind, hidden, edited] = await addTagged('mix', 4);
  await bulk('publish', [current, behind]);
  await me.addVersion(behind, { a: 'A' });
  await patch(hidden, { enabled: false, tags: ['mix', 'old'] });
  await me.edit(edited, { a: 'A' });
  await me.start({ 'SKILL.md': 'A draft of no skill' });

  for (const [filter, expected] of [
    ['published=1', [current, behind]],
    ['published=0', [hidden, edited]],
    ['behind=1', [behind]],
    ['behind=0', [current, hidden, edited]],
    ['enabled=0', [hidden]],
    ['edited=1', [edited]],
    ['edited=0&published=0', [hidden]],
  ]) {
    for (const scope of ['tag=mix', 'q=mix', 'q=mix&sort_by=name']) {
      expect(namesOf(await list(`${scope}&${filter}`)).sort(), filter).toEqual(namesOf(expected));
    }
  }
  expect(namesOf(await list('tag=MIX,old'))).toEqual([hidden.name]);
  expect((await admin.get('/admin/v1/skill-tags')).body.data).toContainEqual({
    name: 'mix',
    count: 4,
  });
});

test('any series of moves gives the order that the same moves give a list', async () => {
  const order = await addTagged('moved', 6);
  const move = fc.tuple(fc.nat(5), fc.constantFrom('before', 'after'), fc.nat(5));
  const property = fc.asyncProperty(move, async ([from, side, to]) => {
    const [skill, anchor] = [order[from], order[to]];
    await admin.post(`${SKILLS}/${skill.id}/move`, { [side]: anchor.id });
    if (skill !== anchor) {
      order.splice(from, 1);
      order.splice(order.indexOf(anchor) + Number(side === 'after'), 0, skill);
    }
    expect(namesOf(await list('tag=moved&sort_by=sort_order'))).toEqual(namesOf(order));
  });
  await fc.assert(property, { seed: 1, numRuns: 40, endOnFailure: true });
});

test('a bulk change counts what it changed, and audits each skill', async () => {
  const skills = await addTagged('many', 3);
  await bulk('publish', [skills[0]]);
  expect((await bulk('publish', [...skills, skills[1]])).body).toEqual({ changed: 2 });
  await bulk('tag', skills.slice(1), { add: ['New'], remove: ['many'] });
  await bulk('unpublish', [skills[2]]);
  expect(await list('q=many&sort_by=name')).toMatchObject([
    { tags: ['many'], publishedVersion: 1 },
    { tags: ['new'], publishedVersion: 1 },
    { tags: ['new'], publishedVersion: null },
  ]);
  const { data } = (await admin.get(`/admin/v1/audit?targetId=${skills[2].id}`)).body;
  expect(data.slice(0, 2)).toMatchObject([
    { action: 'skill.unpublish', actor: { name: 'Owner' }, address: '127.0.0.1' },
    { action: 'skill.update', details: { tags: ['new'] } },
  ]);
});

test('a bulk change that fails for one skill changes none', async () => {
  const [first, full] = await addTagged('atomic', 2);
  await patch(full, { tags: [...'abcdefghijklmnopqrst'] });
  expect(outcomeOf(await bulk('tag', [first, full], { add: ['extra'] }))).toEqual([
    409,
    'too_many_tags',
  ]);
  expect(outcomeOf(await bulk('publish', [first, { id: 'sk_none' }]))).toEqual([
    404,
    'skill_not_found',
  ]);
  expect(await list('q=extra')).toEqual([]);
  expect(await list('tag=atomic')).toMatchObject([{ tags: ['atomic'], publishedVersion: null }]);
});

test('an export has a folder for each skill, and pushes back as unchanged', async () => {
  const [a, b] = await addTagged('zipped', 2);
  await me.addVersion(b, { 'docs/说明.md': '好' });
  const { body } = await admin.post(`${SKILLS}/export`, { ids: [a.id, b.id] });
  const zip = await JSZip.loadAsync(body);
  expect(Object.keys(zip.files)).toEqual([
    'zipped-0/SKILL.md',
    'zipped-1/SKILL.md',
    'zipped-1/docs/说明.md',
  ]);
  expect(await zip.file('zipped-0/SKILL.md').async('string')).toBe(skillMd('zipped-0'));
  expect((await (await newKey()).push(body)).body.status).toBe('unchanged');
});
