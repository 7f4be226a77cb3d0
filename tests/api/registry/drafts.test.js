import { expect, test } from 'vitest';
import { LIMITS } from '#shared/platform/limits.ts';
import { authorOf, BLOBS, DRAFTS } from '#tests/helpers/drafts.js';
import { openRequest } from '#tests/helpers/raw-request.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import {
  kindsOf,
  outcomeOf,
  pushSkill,
  reviewerOf,
  SKILLS,
  uniqueName,
} from '#tests/helpers/review.js';
import { skillMd } from '#tests/helpers/skills.js';
import { addPerson } from '#tests/helpers/team.js';

const { url, admin, newKey } = await shareRegistry();
const colleague = await addPerson({ url, admin }, 'admin');
const [me, other] = [authorOf(admin), authorOf(colleague)];
const key = await newKey();
const versionOf = async ({ id }, number) =>
  (await admin.get(`${SKILLS}/${id}/versions/${number}`)).body;
const draftsOf = async ({ id }) => (await admin.get(`${DRAFTS}?skillId=${id}`)).body.data;

test('a draft becomes a version, with its note, its author and an audit entry', async () => {
  const draft = await me.start({ 'SKILL.md': skillMd('fresh', { version: '1.0' }) });
  expect(draft).toMatchObject({ name: 'fresh', skillId: null, edited: true, revision: 1 });

  const { body: skill } = await me.save(draft, { note: ' First words ' });
  expect(skill).toMatchObject({ name: 'fresh', latestVersion: 1, publishedVersion: null });
  expect(await versionOf(skill, 1)).toMatchObject({
    origin: { kind: 'edit' },
    note: 'First words',
    declaredVersion: '1.0',
    author: { name: 'Owner' },
  });
  expect(outcomeOf(await me.save(draft))).toEqual([404, 'draft_not_found']);

  expect(await me.addVersion(skill, { 'a.md': 'A' }, { publish: true })).toMatchObject({
    publishedVersion: 2,
  });
  const { data } = (await admin.get(`/admin/v1/audit?targetId=${skill.id}&sort_order=asc`)).body;
  expect(data.map(({ action }) => action)).toEqual(['skill.save', 'skill.save', 'skill.publish']);
});

test('files that were not touched keep their bytes and modes, and a push of the result is unchanged', async () => {
  const files = {
    'mixed.txt': '\uFEFFa\r\nb\nc\r',
    'latin1.txt': Buffer.from([0xe9, 0x0a]),
    'run.sh': { content: 'ls\n', mode: 0o100755 },
  };
  const skill = await reviewerOf(admin).addSkill(key, { files });
  await me.addVersion(skill, { 'new.md': '' });
  expect((await pushSkill(key, skill.name, { files: { ...files, 'new.md': '' } })).status).toBe(
    'unchanged',
  );
});

test('only a draft that differs counts as unsaved edits', async () => {
  const skill = await me.addSkill();
  const item = await pushSkill(key, skill.name, { body: 'Pushed' });
  const state = async () => [
    (await reviewerOf(admin).diff(item)).warnings.unsavedEdits,
    (await admin.get(`${SKILLS}/${skill.id}`)).body.edited,
    (await draftsOf(skill)).length,
  ];

  const opened = await me.open(skill);
  expect(await state()).toEqual([false, false, 0]);
  expect(outcomeOf(await me.save(opened))).toEqual([409, 'version_unchanged']);
  expect((await me.edit(skill, { 'a.md': 'A' })).id).toBe(opened.id);
  expect(await state()).toEqual([true, true, 1]);
  await me.edit(skill, { 'a.md': null });
  expect(await state()).toEqual([false, false, 0]);
});

test('of two writes to one revision, one wins and the other is a conflict', async () => {
  const draft = await me.open(await me.addSkill());
  const answers = await Promise.all(['A', 'B'].map((text) => me.put(draft, { 'a.md': text })));
  expect(answers.map(outcomeOf).sort()).toEqual([
    [200, undefined],
    [409, 'draft_conflict'],
  ]);
  expect(outcomeOf(await me.save(draft))).toEqual([409, 'draft_conflict']);
});

test('two people each have a draft, and the second to save must merge', async () => {
  const skill = await me.addSkill({ files: { 'list.md': 'one\r\ntwo\r\nthree\r\n' } });
  const mine = await me.edit(skill, { 'list.md': 'ONE\r\ntwo\r\nthree\r\n' });
  const theirs = await other.edit(skill, { 'list.md': 'one\r\ntwo\r\nTHREE\r\n', 'b.md': 'B' });
  for (const answer of [
    await me.put(theirs, {}),
    await me.save(theirs),
    await admin.delete(`${DRAFTS}/${theirs.id}`),
  ]) {
    expect(outcomeOf(answer)).toEqual([403, 'draft_not_yours']);
  }

  expect((await other.save(theirs)).status).toBe(200);
  expect(outcomeOf(await me.save(mine))).toEqual([409, 'draft_displaced']);
  const { body: merged } = await me.merge(mine);
  expect(merged).toMatchObject({ baseVersion: 2, conflicts: [] });
  await me.save(merged);
  const saved = await versionOf(skill, 3);
  expect([await me.textOf(saved, 'list.md'), await me.textOf(saved, 'b.md')]).toEqual([
    'ONE\r\ntwo\r\nTHREE\r\n',
    'B',
  ]);
});

test('a merge follows a rename on either side, and sees through changed line endings', async () => {
  const files = { 'a.md': 'A', 'b.md': 'B', 'list.md': 'one\ntwo\nthree\n' };
  const skill = await me.addSkill({ files });
  const mine = await me.edit(skill, {
    'a.md': null,
    'docs/a.md': 'A',
    'b.md': 'B, mine',
    'list.md': 'ONE\ntwo\nthree\n',
  });
  await other.addVersion(skill, {
    'a.md': 'A, theirs',
    'b.md': null,
    'docs/b.md': 'B',
    'list.md': 'one\r\ntwo\r\nTHREE\r\n',
  });

  const { body: merged } = await me.merge(mine);
  expect(merged.conflicts).toEqual([]);
  const texts = merged.files
    .slice(1)
    .map(async ({ path }) => [path, await me.textOf(merged, path)]);
  expect(Object.fromEntries(await Promise.all(texts))).toEqual({
    'docs/a.md': 'A, theirs',
    'docs/b.md': 'B, mine',
    'list.md': 'ONE\r\ntwo\r\nTHREE\r\n',
  });
});

test('a merge reports all that both sides changed, and markers stop a save', async () => {
  const binary = (byte) => Buffer.from([0, byte]);
  const skill = await me.addSkill({
    files: { 'a.md': 'base', 'b.bin': binary(1), 'c.md': 'C', 'd.md': 'D' },
  });
  const mine = await me.edit(skill, { 'a.md': 'mine', 'b.bin': binary(2), 'c.md': 'C, mine' });
  await other.addVersion(skill, {
    'a.md': 'theirs',
    'b.bin': binary(3),
    'c.md': null,
    'd.md': null,
  });

  const { body: merged } = await me.merge(mine);
  expect(merged.conflicts).toEqual([
    { path: 'a.md', kind: 'marked' },
    { path: 'b.bin', kind: 'kept' },
    { path: 'c.md', kind: 'kept' },
  ]);
  expect(merged.files.map(({ path }) => path)).toEqual(['SKILL.md', 'a.md', 'b.bin', 'c.md']);
  expect(await me.textOf(merged, 'a.md')).toMatch(/^<{7} .+\nmine\n={7} .+\ntheirs\n>{7} .+\n$/);
  expect(outcomeOf(await me.save(merged))).toEqual([422, 'draft_has_errors']);
  expect((await me.save((await me.put(merged, { 'a.md': 'both' })).body)).status).toBe(200);
});

test.for([
  [
    'an approval',
    async (skill) =>
      reviewerOf(admin).overwrite(await pushSkill(key, skill.name, { body: 'B' }), skill.id, 2),
  ],
  ['a restore', (skill) => admin.post(`${SKILLS}/${skill.id}/restore`, { version: 1 })],
])('a draft that %s displaces stays whole', async ([, displace]) => {
  const skill = await me.addVersion(await me.addSkill(), { 'a.md': 'A' });
  const draft = await me.edit(skill, { 'work.md': 'An hour of work' });
  expect((await displace(skill)).status).toBe(200);

  expect(await me.open(skill)).toMatchObject({ baseVersion: 3, edited: false });
  expect(await draftsOf(skill)).toMatchObject([{ id: draft.id, baseVersion: 2, latestVersion: 3 }]);
  await me.save((await me.merge(draft)).body);
  const saved = await versionOf(skill, 4);
  expect(saved.files.map(({ path }) => path)).toEqual(['SKILL.md', 'work.md']);
});

test('a draft gets the findings that a push of it would, broken links among them', async () => {
  const skill = await me.addSkill({ version: '1.0' });
  const content = {
    version: '1.0',
    body: 'See https://a.example and [this](run.sh).\nOr [that](gone.md).\n',
    files: { 'run.sh': `TOKEN=${'q7Zk2Vw9'}Rt4Bn8Lm3Hd6\n`, 'a.bin': Buffer.from([0]) },
  };
  const draft = await me.edit(skill, {
    'SKILL.md': skillMd(skill.name, content),
    ...content.files,
  });
  const { checks, tokens } = await me.checks(draft);
  const pushed = (await pushSkill(key, skill.name, content)).checks.filter(
    ({ code }) => code !== 'lineage',
  );

  expect(kindsOf(pushed)).toHaveLength(6);
  expect(checks).toEqual(expect.arrayContaining(pushed));
  expect(checks.filter(({ code }) => code === 'link')).toMatchObject([
    { level: 'warning', path: 'SKILL.md', line: 8, values: { target: 'gone.md' } },
  ]);
  expect(tokens.onUse).toBe(Math.ceil(skillMd(skill.name, content).length / 4));
});

test.for([
  ['no frontmatter', () => 'Text', 'structure.no-frontmatter'],
  ['another name', () => skillMd('other'), 'draft.name-changed'],
  ['UTF-16', (name) => Buffer.from(skillMd(name), 'utf16le'), 'structure.not-utf8'],
])('a draft with %s is kept, but makes no version', async ([, textFor, kind]) => {
  const skill = await me.addSkill();
  const draft = await me.edit(skill, { 'SKILL.md': textFor(skill.name) });
  expect(kindsOf((await me.checks(draft)).checks)).toContain(kind);
  expect(outcomeOf(await me.save(draft))).toEqual([422, 'draft_has_errors']);
  expect(await draftsOf(skill)).toMatchObject([{ name: skill.name, latestVersion: 1 }]);
});

test('a new skill cannot take a name that is in use', async () => {
  const { name } = await me.addSkill();
  const draft = await me.start({ 'SKILL.md': skillMd(name) });
  expect((await me.checks(draft)).checks).toMatchObject([{ reason: 'name-taken', line: 2 }]);
  expect(outcomeOf(await me.save(draft))).toEqual([422, 'draft_has_errors']);
});

test('saving makes the repairs that a push would, and says so first', async () => {
  const name = uniqueName();
  const draft = await me.start({
    'SKILL.md': `\uFEFF${skillMd(name, { description: 'Use: now' })}`,
  });
  expect(kindsOf((await me.checks(draft)).checks)).toEqual(['draft.bom', 'draft.colon']);
  const saved = await versionOf((await me.save(draft)).body, 1);
  expect(await me.textOf(saved)).toBe(skillMd(name, { description: '"Use: now"' }));
});

test('saving keeps the whole of a pasted frontmatter', async () => {
  const name = uniqueName();
  const draft = await me.start({
    'SKILL.md': `--- \rname:\u00a0${name}\rdescription: To #news\rargument-hint: [a] [b]\r---\r`,
  });
  expect(kindsOf((await me.checks(draft)).checks).sort()).toEqual(
    ['dashes', 'hash', 'line-endings', 'spaces', 'syntax'].map((reason) => `draft.${reason}`),
  );
  expect(await me.textOf(await versionOf((await me.save(draft)).body, 1))).toBe(
    `---\nname: ${name}\ndescription: "To #news"\nargument-hint: "[a] [b]"\n---\n`,
  );
});

test.for(
  [
    [{ '../a.md': '' }, 'not a path inside'],
    [{ '/a.md': '' }, 'not a path inside'],
    [{ 'a\\b.md': '' }, 'illegal in file names'],
    [{ 'a\uD800': '' }, 'not UTF-8'],
    [{ '.git/config': '' }, 'litter'],
    [{ 'skill.md': '' }, 'collide'],
    [{ 'SKILL.md': null }, 'named exactly SKILL.md'],
    [{ a: Buffer.alloc(LIMITS.skillBytes) }, 'over the limit of 20 MB'],
  ].map(([changes, cause]) => [Object.keys(changes)[0], changes, cause]),
)('a draft refuses %j and stays as it was', async ([, changes, cause]) => {
  const draft = await me.open(await me.addSkill());
  const { status, body } = await me.put(draft, changes);
  expect([status, body.error.message]).toEqual([400, expect.stringContaining(cause)]);
  expect((await admin.get(`${DRAFTS}/${draft.id}`)).body).toEqual(draft);
});

test('a draft cannot refer to content that was never stored', async () => {
  const files = [{ path: 'SKILL.md', sha256: 'a'.repeat(64) }];
  expect(outcomeOf(await admin.post(DRAFTS, { files }))).toEqual([404, 'blob_not_found']);
});

test.for([
  'application/json',
  'text/plain',
  'application/x-www-form-urlencoded',
  'multipart/form-data',
])('a blob sent as %s is stored byte for byte, and served only as a download', async (type) => {
  const bytes = Buffer.from([0x7b, 0xff, 0x0d, 0x0a]);
  const stored = await admin.call('POST', BLOBS, bytes, { 'content-type': type });
  const { body, headers } = await admin.get(`${BLOBS}/${stored.body.sha256}`);
  expect([body, headers.get('content-type')]).toEqual([bytes, 'application/octet-stream']);
});

test('a blob over the limit is refused, with or without a declared length', async () => {
  const post = (headers) =>
    openRequest(url + BLOBS, {
      method: 'POST',
      headers: { authorization: `Bearer ${admin.token}`, connection: 'keep-alive', ...headers },
    });
  expect(outcomeOf(await post({ 'content-length': LIMITS.skillBytes + 1 }).answer)).toEqual([
    413,
    'blob_too_large',
  ]);

  const { request, answer } = post();
  request.end(Buffer.alloc(LIMITS.skillBytes + 1));
  expect(outcomeOf(await answer)).toEqual([413, 'blob_too_large']);
});
