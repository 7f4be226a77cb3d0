import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { finding } from '#shared/registry/findings/finding.ts';
import { connectAgent } from '#tests/helpers/agent.js';
import { runSql } from '#tests/helpers/database.js';
import { projectFolder, temporaryFolder } from '#tests/helpers/folders.js';
import { addOwn, bodyOf, copyOwn } from '#tests/helpers/own-library.js';
import { newInstaller, publisherOf } from '#tests/helpers/published.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { ITEMS, outcomeOf, reviewerOf, SKILLS, uniqueName } from '#tests/helpers/review.js';
import { skillMd } from '#tests/helpers/skills.js';
import { addPerson } from '#tests/helpers/team.js';

const registry = await shareRegistry();
const { admin, url, folder } = registry;
const [publish, review] = [await publisherOf(registry), reviewerOf(admin)];

/** A private skill's instructions, from words. */
const lines = (words) => `\n${words.replaceAll(' ', '\n')}\n`;

/** What a member does with a private skill. */
function working(member, { id, path }) {
  const read = () => bodyOf(member.get(path));
  const look = () => bodyOf(member.get(`${path}/source-update`));
  const take = async (fields) =>
    member.post(`${path}/source-update`, { digest: (await look()).digest, ...fields });
  const write = (words) => bodyOf(member.patch(path, { instructions: lines(words) }));
  return {
    member,
    id,
    path,
    read,
    look,
    take,
    write,
    update: async () => (await bodyOf(take())).instructions,
    hasUpdate: async () => (await read()).source?.hasChanged ?? false,
    async propose(words) {
      if (words) await write(words);
      return review.read({
        id: (await bodyOf(member.post(`${path}/proposal`, {}))).proposal.itemId,
      });
    },
  };
}

/** A new member's copy of v1, which reads "a b c" and has one more file. */
async function copied(member) {
  const name = uniqueName();
  const release = (words, { note = 'one', version, ...fields } = {}) =>
    publish(
      name,
      { 'SKILL.md': skillMd(name, { body: lines(words).slice(1), version }), 'note.md': note },
      fields,
    );
  const skill = await release('a b c');
  const owner = member ?? (await addPerson(registry));
  const copy = working(owner, await copyOwn(owner, 'skills', skill));
  const setLive = (version) => bodyOf(admin.post(`${skill.path}/publish`, { version }));
  return { name, skill, release, copy, setLive };
}

async function approveAsMerge(item, { id: target }) {
  const merged = await bodyOf(admin.post(`${ITEMS}/${item.id}/merge`, { target }));
  const { digest, targetVersion: expectedVersion } = merged;
  const approval = { action: 'merge', target, expectedVersion, digest };
  return bodyOf(admin.post(`${ITEMS}/${item.id}/approve`, approval));
}

const fileOf = async (path, name) => (await admin.get(`${path}/file?path=${name}`)).body.toString();
const recall = ({ path }, version) =>
  bodyOf(admin.put(`${path}/versions/${version}/recall`, { reason: 'It leaks' }));

test('an approved proposal is the copy’s base, even once its item is deleted', async () => {
  const { name, skill, release, copy } = await copied();
  const item = await copy.propose('a b c proposed');
  await copy.write('a b c reworded since');
  await bodyOf(review.overwrite(item, skill.id, 1));
  await review.remove(item);
  expect(await copy.hasUpdate()).toBe(false);
  expect((await copy.propose()).meta).toEqual({ basedOn: `${name}@2` });

  await release('A b c proposed');
  expect(await copy.update()).toBe(lines('A b c reworded since'));
  expect(await copy.hasUpdate()).toBe(false);
});

test('a proposal that is not published yet, or was rolled back, is not taken out of the copy', async () => {
  const { skill, release, copy, setLive } = await copied();
  await bodyOf(review.overwrite(await copy.propose('a b c mine'), skill.id, 1, { publish: false }));
  expect(await copy.hasUpdate()).toBe(false);
  await setLive(2);
  expect(await copy.hasUpdate()).toBe(false);
  await setLive(1);
  expect(await copy.hasUpdate()).toBe(false);
  await release('A b c');
  expect(await copy.update()).toBe(lines('A b c mine'));
});

test('after a merged proposal, the update brings only the others’ changes', async () => {
  const { skill, release, copy } = await copied();
  await release('A b c', { note: 'two' });
  await approveAsMerge(await copy.propose('a b c mine'), skill);
  await copy.write('a b c reworded since');
  expect((await copy.look()).after).toContain(lines('A b c reworded since'));

  await approveAsMerge(await copy.propose(), skill);
  expect(await fileOf(skill.path, 'SKILL.md')).toContain(lines('A b c reworded since'));
  expect(await fileOf(skill.path, 'note.md')).toBe('two');
  expect(await copy.update()).toBe(lines('A b c reworded since'));
});

test('a skill that was no copy follows the skill that it became', async () => {
  const [name, member] = [uniqueName(), await addPerson(registry)];
  const own = working(member, await addOwn(member, 'skills', { name, icon: '📝' }));
  const item = await own.propose('a b c');
  await own.write('a b c since');
  await bodyOf(review.create(item));
  await review.remove(item);
  expect((await own.read()).source).toMatchObject({ name, hasChanged: false });

  await publish(name, { 'SKILL.md': skillMd(name, { body: 'A\nb\nc\n' }), 'note.md': 'one' });
  expect(await bodyOf(own.take())).toMatchObject({
    icon: '📝',
    instructions: lines('A b c since'),
  });
  expect(await own.propose()).toMatchObject({
    meta: { basedOn: `${name}@2` },
    files: [{ path: 'SKILL.md' }, { path: 'note.md' }],
  });
});

test.for([true, false])(
  'a proposal from v1 undoes nothing of v2 (published: %s)',
  async (isOut) => {
    const { name, skill, release, copy } = await copied();
    await release('A b c', { note: 'two', version: '2', publish: isOut });
    expect(await copy.hasUpdate()).toBe(isOut);
    const item = await copy.propose('a b C');
    expect(item.meta).toEqual({ basedOn: `${name}@1` });
    expect((await copy.read()).proposal.checks.map(({ code }) => code)).not.toContain('lineage');

    await approveAsMerge(item, skill);
    expect(await fileOf(skill.path, 'SKILL.md')).toBe(
      skillMd(name, { body: 'A\nb\nC\n', version: '2' }),
    );
    expect(await fileOf(skill.path, 'note.md')).toBe('two');
  },
);

test('a member is not shown a finding about other people’s versions', async () => {
  const { copy } = await copied();
  const { id } = await copy.propose('a b C');
  const undoes = finding('lineage.undoes', {}, { author: 'Other', version: 2, paths: 'SKILL.md' });
  const STORE = 'update skill_submission_items set checks = ? where id = ?';
  expect(runSql(folder, STORE, JSON.stringify([undoes]), id).changes).toBe(1);
  expect((await copy.read()).proposal.checks).toEqual([]);
});

test('a proposal takes along the files of the version that it names', async () => {
  const { name, skill, release, copy, setLive } = await copied();
  async function proposed(words) {
    const { id, meta } = await copy.propose(words);
    return [meta.basedOn, await fileOf(`${ITEMS}/${id}`, 'note.md')];
  }
  await release('a b c', { note: 'two' });
  expect(await proposed('first')).toEqual([`${name}@2`, 'two']);
  await setLive(1);
  expect(await proposed('second')).toEqual([`${name}@1`, 'one']);
  await bodyOf(admin.post(`${skill.path}/unpublish`));
  expect((await copy.read()).source).toBeNull();
  expect(await proposed('third')).toEqual([`${name}@1`, 'one']);
});

test('a conflict in a copy waits for a choice, in its description too', async () => {
  const { name, copy } = await copied();
  await copy.member.patch(copy.path, { description: 'Mine', instructions: lines('a mine c') });
  await publish(name, {
    'SKILL.md': skillMd(name, { description: 'Theirs', body: 'a\ntheirs\nc\nd\n' }),
  });
  expect((await copy.look()).conflicts.map(({ field }) => field)).toEqual([
    'description',
    'instructions',
  ]);

  const resolve = (description, words) =>
    copy.take({
      resolutions: [
        { field: 'description', text: description },
        { field: 'instructions', text: lines(words) },
      ],
    });
  expect(outcomeOf(await copy.take())).toEqual([409, 'merge_unresolved']);
  expect(outcomeOf(await resolve('Mine', 'a mine ======= theirs c d'))).toEqual([
    409,
    'merge_unresolved',
  ]);
  expect(outcomeOf(await resolve('', 'a mine c d'))).toEqual([422, 'copy_update_invalid']);
  expect((await copy.read()).instructions).toBe(lines('a mine c'));
  expect((await resolve('Mine\n', 'a mine theirs c d')).body).toMatchObject({
    description: 'Mine',
    instructions: lines('a mine theirs c d'),
    source: { hasChanged: false },
  });
});

/** Whether the member's agent, and the Playground, get the private skill. */
async function offersOf({ member, id }, name) {
  const { token } = await newInstaller(url, member, { scopes: ['library'] });
  const agent = await connectAgent(`${url}/mcp`, token);
  const call = async (tool, values) =>
    (await agent.callTool({ name: tool, arguments: values })).content[0].text;
  return async () => [
    (await call('search_skills', { query: name })).includes(`my.${name}`),
    (await call('read_skill', { name: `my.${name}` })).startsWith('---'),
    (await member.post('/api/v1/conversations', { skills: [{ kind: 'private', id }] })).status <
      300,
  ];
}
const [OFFERED, WITHHELD] = [true, false].map((isOffered) => Array(3).fill(isOffered));

test('a copy of a recalled version is withheld until it is updated, and skipping is not enough', async () => {
  const { name, skill, release, copy } = await copied();
  const offers = await offersOf(copy, name);
  await release('a fixed c');
  await copy.write('a b c mine');
  expect(await offers()).toEqual(OFFERED);

  await recall(skill, 1);
  await bodyOf(copy.take({ skip: true }));
  expect((await copy.read()).recall).toEqual({
    name,
    version: 1,
    reason: 'It leaks',
    isKept: false,
  });
  expect(await offers()).toEqual(WITHHELD);
  expect((await copy.take()).body).toMatchObject({
    instructions: lines('a fixed c mine'),
    recall: null,
  });
  expect(await offers()).toEqual(OFFERED);
});

test('a recall holds for a copy after its source is deleted, until the member keeps it', async () => {
  const { name, skill, copy } = await copied();
  const offers = await offersOf(copy, name);
  await copy.member.patch(copy.path, { keepRecalled: true });
  await skill.recall();
  await admin.delete(skill.path);
  expect(await offers()).toEqual(WITHHELD);
  await admin.delete('/admin/v1/skill-trash');
  expect((await admin.get(skill.path)).status).toBe(404);
  expect(await offers()).toEqual(WITHHELD);

  const kept = await bodyOf(copy.member.patch(copy.path, { keepRecalled: true }));
  expect(kept.recall).toMatchObject({ reason: 'It leaks', isKept: true });
  expect(await offers()).toEqual(OFFERED);
});

test('the recall of a member’s own proposal reaches their skill, and the update takes it out', async () => {
  const { skill, copy } = await copied();
  await bodyOf(review.overwrite(await copy.propose('a b c bad'), skill.id, 1));
  await copy.write('since a b c bad');
  await recall(skill, 2);
  expect((await copy.read()).recall).toMatchObject({ version: 2, isKept: false });
  expect((await copy.take()).body).toMatchObject({
    instructions: lines('since a b c'),
    recall: null,
  });

  const name = uniqueName();
  const own = working(copy.member, await addOwn(copy.member, 'skills', { name }));
  const { result } = await bodyOf(review.create(await own.propose('bad')));
  const path = `${SKILLS}/${result.skillId}`;
  await recall({ path }, 1);
  await admin.delete(path);
  await admin.delete('/admin/v1/skill-trash');
  expect((await own.read()).recall).toMatchObject({ name, version: 1 });
});

test('an export says which version a copy was made from, and that it was recalled', async () => {
  const { name, skill } = await copied(admin);
  await skill.recall();
  const { path } = await bodyOf(admin.post('/admin/v1/export', { folder: temporaryFolder() }));
  expect(JSON.parse(readFileSync(join(path, `my-library/skills/${name}.json`)))).toEqual({
    source: name,
    version: 1,
    digest: (await admin.get(`${skill.path}/versions/1`)).body.digest,
    recall: { version: 1, reason: 'It leaks', isKept: false },
  });
});

test('the upgrade finds the version of an earlier copy, and its proposal', async () => {
  const { release, copy } = await copied();
  await release('周报 --- a b c');
  await copy.update();
  await release('a b c');
  await release('周报 --- a b c', { note: 'never published', publish: false });
  await copy.propose('edited');
  const other = await copied();
  await other.release('more --- a b c');

  const COLUMNS = 'source_version, source_digest, proposals';
  const stored = () =>
    runSql(
      folder,
      `select ${COLUMNS} from user_skills where id in (?, ?) order by created_at`,
      copy.id,
      other.copy.id,
    );
  const expected = stored();
  expect(expected).toMatchObject([{ source_version: 2 }, { source_version: 1 }]);
  runSql(folder, `update user_skills set (${COLUMNS}) = (null, null, null)`);

  const migrations = join(projectFolder, 'migrations');
  const file = readdirSync(migrations).find((name) => name.endsWith('_copy_bases.sql'));
  const statements = readFileSync(join(migrations, file), 'utf8').split('--> statement-breakpoint');
  for (const sql of statements.filter((one) => one.includes('UPDATE'))) runSql(folder, sql);
  expect(stored()).toEqual(expected);
});
