import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { HOUR_MS, MB } from '#shared/platform/limits.ts';
import { countOf, runSql } from '#tests/helpers/database.js';
import { authorOf, DRAFTS } from '#tests/helpers/drafts.js';
import { shareRegistry, startRegistry } from '#tests/helpers/registry.js';
import { outcomeOf, pushSkill, reviewerOf, SKILLS } from '#tests/helpers/review.js';

const { admin, newKey } = await shareRegistry();
const me = authorOf(admin);
const pathOf = ({ id }) => `${SKILLS}/${id}`;
const totalOf = async (path) => (await admin.get(path)).body.meta.total;

test('a skill comes back from the trash as it was, with its draft', async () => {
  const skill = await me.addSkill({ publish: true });
  await admin.patch(pathOf(skill), { tags: ['kept'] });
  const draft = await me.edit(skill, { a: 'A' });
  const before = (await admin.get(pathOf(skill))).body;

  expect((await admin.delete(pathOf(skill))).status).toBe(204);
  for (const path of [
    `${SKILLS}?name=${skill.name}`,
    `${SKILLS}?q=kept`,
    '/admin/v1/skill-tags',
    DRAFTS,
  ]) {
    expect(await totalOf(path), path).toBe(0);
  }
  expect(await totalOf(`${SKILLS}?q=kept&trashed=1`)).toBe(1);
  expect((await admin.get(`${pathOf(skill)}/export`)).status).toBe(200);

  expect((await admin.post(`${pathOf(skill)}/untrash`)).body).toEqual(before);
  expect((await me.save(draft)).body.latestVersion).toBe(2);
});

test('nothing changes a skill in the trash', async () => {
  const skill = await me.addVersion(await me.addSkill(), { a: 'A' });
  const draft = await me.edit(skill, { b: 'B' });
  const item = await pushSkill(await newKey(), skill.name, { body: 'Pushed' });
  await admin.delete(pathOf(skill));

  for (const answer of [
    await admin.patch(pathOf(skill), { icon: '📦' }),
    await admin.post(`${pathOf(skill)}/publish`),
    await admin.post(`${pathOf(skill)}/restore`, { version: 1 }),
    await admin.post(`${pathOf(skill)}/draft`),
    await me.save(draft),
    await reviewerOf(admin).overwrite(item, skill.id, 2),
  ]) {
    expect(outcomeOf(answer)).toEqual([409, 'skill_trashed']);
  }
});

test('the trash frees a name, and does not take it back', async () => {
  const skill = await me.addSkill();
  await admin.delete(pathOf(skill));
  const item = await pushSkill(await newKey(), skill.name);
  expect([item.status, item.existing]).toEqual(['pending', undefined]);
  expect((await reviewerOf(admin).read(item)).existing).toBeNull();
  expect((await reviewerOf(admin).create(item)).status).toBe(200);
  expect(outcomeOf(await admin.post(`${pathOf(skill)}/untrash`))).toEqual([
    409,
    'trashed_name_taken',
  ]);
});

test('only what is in the trash can be deleted for good', async () => {
  const { id } = await me.addSkill();
  const answer = await admin.post(`${SKILLS}/bulk`, { action: 'purge', ids: [id] });
  expect(outcomeOf(answer)).toEqual([409, 'skill_not_trashed']);
});

test('emptying the trash frees the files that nothing else uses, and shrinks the database', async () => {
  const { admin, folder, advanceClock } = await startRegistry();
  const me = authorOf(admin);
  const kept = await me.addSkill({ files: { 'shared.md': 'Shared' } });
  const draft = await me.edit(kept, { 'drafted.md': 'Drafted' });
  const files = { 'a.md': 'Shared', 'b.md': 'Drafted', 'own.bin': randomBytes(4 * MB) };
  await admin.delete(pathOf(await me.addSkill({ body: 'Doomed', files })));
  const sizeOf = () =>
    runSql(
      folder,
      'select page_count * page_size bytes from pragma_page_count, pragma_page_size',
    )[0].bytes;
  const before = sizeOf();

  advanceClock(2 * HOUR_MS);
  expect((await admin.delete('/admin/v1/skill-trash')).body).toEqual({ changed: 1 });
  expect(countOf(folder, 'blobs')).toBe(3);
  expect(before - sizeOf()).toBeGreaterThan(3.5 * MB);
  expect([await me.textOf(draft, 'shared.md'), await me.textOf(draft, 'drafted.md')]).toEqual([
    'Shared',
    'Drafted',
  ]);

  // The next skill takes the deleted one's place in the index, and none of its words.
  await me.addSkill();
  expect((await admin.get(`${SKILLS}?q=doomed`)).body.data).toEqual([]);
});
