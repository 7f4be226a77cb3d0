import { hash } from 'node:crypto';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { connectAgent } from '#tests/helpers/agent.js';
import { addOwn, addTeam } from '#tests/helpers/own-library.js';
import { newInstaller, publisherOf } from '#tests/helpers/published.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { addPerson, startSharing } from '#tests/helpers/team.js';

const registry = await shareRegistry();
const { url, admin } = registry;
const { files: published } = await (await publisherOf(registry))('notes');
const libraryToken = (account) => newInstaller(url, account, { scopes: ['library'] });
const textOf = async (agent, name, values) =>
  (await agent.callTool({ name, arguments: values })).content[0].text;

test.for([
  ['with the handshake', true, '团队 Docs'],
  ['of 2026-07-28', false, 'Handbook'],
])('an agent %s gets its member’s prompts and skills', async ([, isOld, workspace]) => {
  const { author, colleague, workspaceId, expel } = await addTeam(registry, workspace);
  const scope = workspace.toLowerCase().replace(' ', '-');
  await addOwn(author, 'prompts', {
    name: 'Weekly report',
    description: 'Sums up',
    content: '{{team}}: {{ due date }}',
  });
  await addOwn(colleague, 'prompts', { name: 'Theirs' });
  await addOwn(colleague, 'prompts', { name: '周报', workspaceId });
  await addOwn(colleague, 'skills', { workspaceId, instructions: 'Shared.\n' });
  const skill = await addOwn(author, 'skills');
  const agent = await connectAgent(`${url}/mcp`, (await libraryToken(author)).token, isOld);

  expect((await agent.listPrompts()).prompts).toEqual([
    {
      name: 'my.weekly-report',
      title: 'Weekly report',
      description: 'Sums up',
      arguments: ['team', 'due date'].map((name) => ({ name, required: true })),
    },
    expect.objectContaining({ name: `${scope}.周报` }),
  ]);
  const get = (values) => agent.getPrompt({ name: 'my.weekly-report', arguments: values });
  expect((await get({ team: '{{due date}}', 'due date': '$&' })).messages).toEqual([
    { role: 'user', content: { type: 'text', text: '{{due date}}: $&' } },
  ]);
  await expect(get({ team: 'Web' })).rejects.toThrow('Give a value for due date');

  const found = await textOf(agent, 'search_skills', { query: 'notes' });
  expect(found.match(/^[^:]+/gm)).toEqual([`${scope}.notes`, 'my.notes', 'notes']);
  expect(await textOf(agent, 'read_skill', { name: 'notes' })).toBe(published['SKILL.md']);
  const text = '---\nname: notes\ndescription: Use for notes.\n---\nTake notes.\n';
  expect(await textOf(agent, 'read_skill', { name: 'my.notes' })).toBe(text);

  const uri = `skill://${skill.id}/notes/SKILL.md`;
  const { skills } = await agent.request({ method: 'skills/list', params: {} }, z.looseObject({}));
  expect(skills).toHaveLength(3);
  expect(skills.find((entry) => entry.uri === uri).resources).toMatchObject([
    { uri, digest: `sha256:${hash('sha256', text)}` },
  ]);
  expect((await agent.readResource({ uri })).contents[0].text).toBe(text);

  await expel(author);
  await expect(
    agent.getPrompt({ name: `${scope}.周报`, arguments: { topic: '' } }),
  ).rejects.toThrow('no prompt');
  expect(await textOf(agent, 'read_skill', { name: `${scope}.notes` })).toContain(
    'There is no skill',
  );
});

test('prompts whose names would give one handle each get their own', async () => {
  const member = await addPerson(registry);
  for (const name of ['a b', 'a-b', '🙂']) await addOwn(member, 'prompts', { name, content: name });
  const agent = await connectAgent(`${url}/mcp`, (await libraryToken(member)).token);
  const { prompts } = await agent.listPrompts();
  for (const { name, title } of prompts) {
    expect((await agent.getPrompt({ name })).messages[0].content.text).toBe(title);
  }
  expect(prompts).toHaveLength(3);
});

test('a library opens only to its scope in a header, and the owner’s only on this computer', async () => {
  await addOwn(admin, 'skills');
  const [scoped, plain] = [await libraryToken(admin), await newInstaller(url, admin)];
  const sees = async (address, token) =>
    (await textOf(await connectAgent(address, token), 'search_skills', {})).includes('my.notes');
  expect(await sees(`${url}/mcp`, scoped.token)).toBe(true);
  expect(await sees(`${url}/mcp`, plain.token)).toBe(false);
  expect(await sees(`${scoped.base}/mcp`, scoped.token)).toBe(false);
  await expect(sees(`${await startSharing(admin)}/mcp`, scoped.token)).rejects.toThrow(
    'owner_not_shared',
  );
});
