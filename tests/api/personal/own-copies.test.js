import { expect, test } from 'vitest';
import { ENTRY_LIMITS } from '#shared/platform/limits.ts';
import { follow } from '#tests/helpers/events.js';
import { addOwn, addTeam, bodyOf, copyOwn, OWN, PROMPTS } from '#tests/helpers/own-library.js';
import { awkwardSkill, publisherOf } from '#tests/helpers/published.js';
import { shareRegistry, startRegistry } from '#tests/helpers/registry.js';
import { ITEMS, outcomeOf, reviewerOf, uniqueName } from '#tests/helpers/review.js';
import { skillMd } from '#tests/helpers/skills.js';
import { addPerson } from '#tests/helpers/team.js';

const registry = await shareRegistry();
const { admin } = registry;
const [publish, review] = [await publisherOf(registry), reviewerOf(admin)];
const { author, colleague, workspaceId } = await addTeam(registry);

async function copiedPrompt(content) {
  const source = await bodyOf(admin.post(PROMPTS, { name: uniqueName(), content }));
  const copy = await copyOwn(author, 'prompts', source);
  const update = `${copy.path}/source-update`;
  return {
    source,
    copy,
    change: (changes) => admin.patch(`${PROMPTS}/${source.id}`, changes),
    read: () => bodyOf(author.get(copy.path)),
    look: () => bodyOf(author.get(update)),
    take: ({ digest }, skip) => author.post(update, { digest, skip }),
  };
}

test('an entry is copied once into each library, under any name', async () => {
  const { source, copy } = await copiedPrompt('About {{topic}}');
  expect(copy).toMatchObject({
    content: 'About {{topic}}',
    variables: ['topic'],
    source: { id: source.id, hasChanged: false },
  });
  const again = (client, fields) =>
    client.post(`${OWN.prompts}/copy`, { sourceId: source.id, name: 'Other', ...fields });
  expect(outcomeOf(await again(author))).toEqual([409, 'already_copied']);
  expect((await again(author, { workspaceId })).status).toBe(201);
  expect(outcomeOf(await again(colleague, { workspaceId, name: 'Third' }))).toEqual([
    409,
    'already_copied',
  ]);
  expect((await again(colleague)).status).toBe(201);
});

test('an update keeps the member’s edits, and gives what was shown', async () => {
  const { copy, change, read, look, take } = await copiedPrompt('One\nTwo\nThree\n');
  await author.patch(copy.path, {
    name: 'Mine',
    description: 'Why',
    content: 'One\nTwo\nThree\nFour\n',
  });
  await change({ name: 'Renamed', icon: '📝' });
  expect((await read()).source).toMatchObject({ name: 'Renamed', hasChanged: false });

  await change({ content: 'First\nTwo\nThree\n' });
  expect((await read()).source.hasChanged).toBe(true);
  const shown = await look();
  expect(shown).toMatchObject({
    before: '---\ndescription: Why\n---\nOne\nTwo\nThree\nFour\n',
    after: '---\ndescription: Why\n---\nFirst\nTwo\nThree\nFour\n',
    replacesEdits: false,
  });
  expect((await take(shown)).body).toMatchObject({
    name: 'Mine',
    description: 'Why',
    content: 'First\nTwo\nThree\nFour\n',
    source: { hasChanged: false },
  });
});

test('an update replaces no edit unasked, can be skipped, and is refused once stale', async () => {
  const { copy, change, read, look, take } = await copiedPrompt('One\n');
  await author.patch(copy.path, { content: 'Mine\n' });
  await change({ content: 'Theirs\n' });
  const first = await look();
  expect(first.conflicts).toEqual([
    { field: 'content', marked: expect.stringMatching(/^<.+\nMine\n=.+\nTheirs\n>.+\n$/) },
  ]);
  expect(outcomeOf(await take(first))).toEqual([409, 'merge_unresolved']);

  await change({ content: 'Later\n' });
  expect(outcomeOf(await take(first))).toEqual([409, 'source_update_changed']);
  const second = await look();
  await author.patch(copy.path, { content: 'Mine too\n' });
  expect(outcomeOf(await take(second))).toEqual([409, 'source_update_changed']);
  await take(await look(), true);
  expect(await read()).toMatchObject({
    content: 'Mine too\n',
    source: { hasChanged: true, isSkipped: true },
  });
  await change({ description: 'Newer' });
  expect((await read()).source.isSkipped).toBe(false);
  expect((await look()).after).toMatch(
    /^---\ndescription: Newer\n---\n<.+\nMine too\n=.+\nLater\n/,
  );
});

test('a disabled source does not exist, and a deleted one leaves its copies', async () => {
  const { source, copy, change, read } = await copiedPrompt('Old');
  await change({ enabled: false, content: 'New' });
  expect((await read()).source).toBeNull();
  expect(outcomeOf(await author.get(`${copy.path}/source-update`))).toEqual([
    404,
    'source_not_found',
  ]);
  expect((await colleague.post(`${OWN.prompts}/copy`, { sourceId: source.id })).status).toBe(404);
  await change({ enabled: true });
  expect((await read()).source.hasChanged).toBe(true);
  await admin.delete(`${PROMPTS}/${source.id}`);
  expect(await read()).toMatchObject({ content: 'Old', source: null });
});

test('a skill’s copy names the files left behind, and follows only what is published', async () => {
  const name = uniqueName();
  const skill = await publish(name, awkwardSkill(name, 'One.\n'));
  const copy = await copyOwn(author, 'skills', skill);
  expect(copy).toMatchObject({
    description: `Use for ${name}.`,
    instructions: '\nOne.\n',
    leftBehind: ['assets/dot.bin', 'references/说明 1+1.md', 'scripts/run.sh'],
  });
  const source = async () => (await author.get(copy.path)).body.source;
  await publish(name, awkwardSkill(name, 'Two.\n'), { publish: false });
  expect((await source()).hasChanged).toBe(false);
  await admin.post(`${skill.path}/publish`, { version: 2 });
  expect((await source()).hasChanged).toBe(true);

  await admin.delete(skill.path);
  expect(await source()).toBeNull();
  await admin.delete('/admin/v1/skill-trash');
  expect((await author.get(copy.path)).body.instructions).toBe('\nOne.\n');
});

test('a skill that is too long to be private is not copied', async () => {
  const name = uniqueName();
  const { id } = await publish(name, {
    'SKILL.md': skillMd(name, { body: 'x '.repeat(ENTRY_LIMITS.textLength) }),
  });
  expect(outcomeOf(await author.post(`${OWN.skills}/copy`, { sourceId: id }))).toEqual([
    413,
    'copy_too_large',
  ]);
});

test('a member’s history of a skill is what was published and not recalled', async () => {
  const name = uniqueName();
  const version = (number, fields) =>
    publish(name, { 'SKILL.md': skillMd(name, { body: `v${number}` }) }, fields);
  const { id } = await version(1);
  await version(2, { publish: false });
  const recalled = await version(3);
  await version(4);
  await recalled.recall();
  await version(5, { publish: false });

  const path = `/api/v1/skills/${id}/versions`;
  expect((await author.get(path)).body.data.map((row) => row.version)).toEqual([4, 1]);
  for (const number of [1, 2, 3, 4, 5, 0]) {
    const answers = [
      await author.get(`${path}/${number}`),
      await author.get(`${path}/${number}/file?path=SKILL.md`),
    ];
    const status = [1, 4].includes(number) ? 200 : 404;
    expect(
      answers.map((answer) => answer.status),
      `v${number}`,
    ).toEqual([status, status]);
  }
  await admin.patch(recalled.path, { enabled: false });
  expect((await author.get(path)).status).toBe(404);
});

async function propose(client, { path }, message) {
  const { proposal } = await bodyOf(client.post(`${path}/proposal`, { message }));
  return { ...proposal, id: proposal.itemId };
}

test('a proposal is an ordinary submission, whose verdict and comments reach the workspace', async () => {
  const [name, description] = [uniqueName(), 'Use when: "quoted"\n---\n# odd'];
  const skill = await addOwn(author, 'skills', {
    name,
    description,
    instructions: 'Be vague.\n',
    workspaceId,
  });
  const proposal = async () => (await colleague.get(skill.path)).body.proposal;
  const first = await propose(author, skill, 'Please');
  expect(await review.read(first)).toMatchObject({
    status: 'pending',
    description,
    message: 'Please',
    submitter: { kind: 'account', id: author.id },
    files: [{ path: 'SKILL.md' }],
  });

  await bodyOf(
    admin.post(`${ITEMS}/${first.id}/comments`, { path: 'SKILL.md', line: 8, text: 'How?' }),
  );
  expect((await proposal()).comments).toEqual([]);
  await review.reject(first, 'Too vague');
  expect(await proposal()).toMatchObject({
    status: 'rejected',
    reviewNote: 'Too vague',
    comments: [{ text: 'How?', quote: 'Be vague.' }],
  });

  await author.patch(skill.path, { instructions: 'Be exact.\n' });
  await propose(author, skill);
  expect(outcomeOf(await colleague.delete(`${skill.path}/proposal`))).toEqual([
    409,
    'nothing_to_withdraw',
  ]);
  expect(outcomeOf(await colleague.post(`${skill.path}/proposal`, {}))).toEqual([
    409,
    'proposal_pending',
  ]);
  expect((await author.delete(`${skill.path}/proposal`)).body.proposal.status).toBe('withdrawn');
  const third = await propose(author, skill);
  await review.create(third);
  expect(await proposal()).toMatchObject({
    status: 'approved',
    result: { skill: name, version: 1, published: true },
  });
  await review.remove(third);
  expect(await proposal()).toBeNull();
});

test('a proposed copy changes its source’s words, and keeps its files and frontmatter', async () => {
  const name = uniqueName();
  const files = {
    ...awkwardSkill(name),
    'SKILL.md': skillMd(name, { version: '1.10' }).replaceAll('\n', '\r\n'),
  };
  const copy = await copyOwn(author, 'skills', await publish(name, files));
  expect((await propose(author, copy)).status).toBe('unchanged');

  await author.patch(copy.path, { description: 'Use: always', instructions: 'Better.\r\n' });
  const item = await propose(author, copy);
  expect(await review.read(item)).toMatchObject({
    description: 'Use: always',
    declaredVersion: '1.10',
  });
  expect((await admin.get(`${ITEMS}/${item.id}/file?path=SKILL.md`)).body.toString()).toBe(
    `---\r\nname: ${name}\r\ndescription: "Use: always"\r\nversion: 1.10\r\n---\r\nBetter.\r\n`,
  );
  const changed = (await review.diff(item)).files.filter(({ change }) => change !== 'unchanged');
  expect(changed.map(({ path }) => path)).toEqual(['SKILL.md']);

  await author.patch(copy.path, { name: uniqueName() });
  expect((await review.read(await propose(author, copy))).files).toHaveLength(1);
  expect((await review.read(item)).status).toBe('superseded');
});

test('proposals keep to the push limits, and their author hears of a verdict', async () => {
  const own = await startRegistry();
  const member = await addPerson(own);
  await own.admin.patch('/admin/v1/settings', { maxPendingItems: 1 });
  const [one, two] = [
    await addOwn(member, 'skills'),
    await addOwn(member, 'skills', { name: 'more' }),
  ];
  const item = await propose(member, one);
  const refused = await member.post(`${two.path}/proposal`, {});
  expect([...outcomeOf(refused), refused.headers.has('retry-after')]).toEqual([
    429,
    'proposal_limit_reached',
    true,
  ]);

  const { topics } = await follow(own.url, member.token);
  await reviewerOf(own.admin).reject(item);
  await own.close();
  expect(await topics).toEqual([['own-library']]);
});
