import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { script } from '#tests/helpers/disk.js';
import { authorOf } from '#tests/helpers/drafts.js';
import { temporaryFolder } from '#tests/helpers/folders.js';
import { addOwn } from '#tests/helpers/own-library.js';
import {
  activeOf,
  addProfile,
  callsOf,
  CONVERSATIONS,
  startConversation,
  textOf,
} from '#tests/helpers/playground.js';
import { publisherOf } from '#tests/helpers/published.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { outcomeOf, pushSkill } from '#tests/helpers/review.js';
import { skillMd } from '#tests/helpers/skills.js';
import { addPerson } from '#tests/helpers/team.js';
import { serveModel } from '#tests/model-servers/server.js';

const registry = await shareRegistry();
const { admin, newKey } = registry;
const [model, member, publish] = [
  await serveModel(afterAll),
  await addPerson(registry),
  await publisherOf(registry),
];
await addProfile(admin, model);

const description = 'For invoices.';
const billing = (body, name = 'billing') => ({ 'SKILL.md': skillMd(name, { description, body }) });
const witness = join(temporaryFolder(), 'ran');
await publish('billing', billing('First'));
const { id } = await publish('billing', {
  ...billing('Second'),
  'scripts/run.sh': script(`#!/bin/sh\ntouch ${witness}\n`),
  'logo.bin': Buffer.from([0, 1]),
  'long.txt': 'x'.repeat(150_000),
});
await publish('billing', billing('Third'), { publish: false });
const draft = await authorOf(admin).edit({ id }, billing('Drafted'));
const item = await pushSkill(await newKey(), 'billing', { description, body: 'Pushed' });
const own = await addOwn(member, 'skills', {
  name: 'billing',
  description,
  instructions: 'Private',
});

const published = { kind: 'published', id };
const version = (number) => ({ kind: 'version', id, version: number });

test.for([
  ['the published version', published, 'Second', 'Second'],
  ['an earlier version', version(1), 'First', 'First'],
  ['an unpublished version', version(3), 'Third', 'skill_not_found'],
  ['a draft', { kind: 'draft', id: draft.id }, 'Drafted', 'draft_not_found'],
  ['a pending item', { kind: 'item', id: item.id }, 'Pushed', 'item_not_found'],
  [
    'a member’s private skill',
    { kind: 'private', id: own.id },
    'library_item_not_found',
    'Private',
  ],
])('%s, for an admin and for a member', async ([, source, ...expected]) => {
  async function outcomeFor(client) {
    const talk = await startConversation(client);
    const { body } = await talk.patch({ skills: [source] });
    return body.error?.code ?? /Following: (\w+)/.exec(textOf(await talk.say('Check invoices')))[1];
  }
  expect([await outcomeFor(admin), await outcomeFor(member)]).toEqual(expected);
});

test('the model is given only the name and description until it loads the skill', async () => {
  const talk = await startConversation(member, { skills: [published] });
  expect((await talk.say('Hello')).skills).toMatchObject([
    { name: 'billing', version: 2, loaded: false },
  ]);
  expect(model.last()).toMatchObject({
    system: expect.stringContaining('- billing: For invoices.'),
    tools: ['load_skill', 'read_skill_file'],
  });
  expect(JSON.stringify(model.last().body)).not.toMatch(/Second|run\.sh/);
  expect((await talk.say('Check invoices')).skills).toMatchObject([{ loaded: true }]);
  expect(model.last().messages.at(-1).text).toMatch(/^Second\n[^]*- scripts\/run\.sh/);
});

test('files are read and never run, and a wrong call is answered with its fault', async () => {
  const talk = await startConversation(member, { skills: [published] });
  const read = (path) => ['read_skill_file', { name: 'billing', path }];
  const cases = [
    [read('./scripts/run.sh'), 'success', /^#!\/bin\/sh/],
    [read('long.txt'), 'success', /Cut off: the whole has 150000/],
    [read('logo.bin'), 'error', /not text/],
    [read('../other/SKILL.md'), 'error', /no such file/],
    [['load_skill', { name: 'other' }], 'error', /There are: billing/],
    [['load_skill', '{"name": '], 'error', /not a JSON object/],
    [['bash', { command: 'scripts/run.sh' }], 'error', /no such tool/],
  ];
  model.next({ calls: cases.map(([call]) => call) }, { text: 'Done' });
  const reply = await talk.say('Go');
  const outcomes = await Promise.all(
    callsOf(reply).map(async (call) => [call.status, await talk.outputOf(call)]),
  );
  expect(outcomes).toEqual(
    cases.map(([, status, output]) => [status, expect.stringMatching(output)]),
  );
  expect([reply.status, existsSync(witness)]).toEqual(['complete', false]);
});

test('the steps of a reply are bounded', async () => {
  const talk = await startConversation(member, { skills: [published] });
  await talk.choose({ parameters: { maxSteps: 3 } });
  model.next(...Array(3).fill({ calls: [['load_skill', { name: 'billing' }]] }));
  expect(await talk.say('Go')).toMatchObject({ status: 'step_limit', steps: { length: 3 } });
  expect(await talk.say('And?')).toMatchObject({ status: 'complete' });
});

test('a comparison answers twice, and each side has its own history', async () => {
  const talk = await startConversation(admin, { skills: [published] });
  await talk.say('Before');
  await talk.patch({ comparison: { a: version(1), b: version(3) } });
  const turn = await talk.send('Check invoices');
  expect(['a', 'b'].map((side) => textOf(activeOf(turn, side)))).toEqual([
    'Following: First',
    'Following: Third',
  ]);

  await talk.patch({ comparison: { a: version(1), b: null } });
  const next = await talk.regenerate(await talk.send('More invoices'), { side: 'b' });
  expect(next.replies.map(({ side, active, skills }) => [side, active, skills.length])).toEqual([
    ['a', true, 1],
    ['b', false, 0],
    ['b', true, 0],
  ]);
  expect(model.last()).toMatchObject({ system: '', tools: [] });
  expect(
    model
      .last()
      .messages.map(({ text }) => text)
      .join(),
  ).toBe('Before,You said: Before,Check invoices,Following: Third,More invoices');
});

test('a draft is tried as it is now, and then as the version that it becomes', async () => {
  const author = authorOf(admin);
  const started = await author.start(billing('Early', 'fresh'));
  const talk = await startConversation(admin, { skills: [{ kind: 'draft', id: started.id }] });
  const turn = await talk.send('Check invoices');
  const edited = (await author.put(started, billing('Late', 'fresh'))).body;
  const [early, late] = (await talk.regenerate(turn)).replies;
  expect([early, late].map(textOf)).toEqual(['Following: Early', 'Following: Late']);
  expect(early.skills[0].digest).not.toBe(late.skills[0].digest);
  const saved = (await author.save(edited)).body;
  expect((await talk.get()).skills).toMatchObject([
    { available: true, source: { kind: 'version', id: saved.id, version: 1 } },
  ]);
});

test('a skill that is recalled can no longer be tried by a member, who is told which', async () => {
  const skill = await publish('risky', billing('Risky', 'risky'));
  const talk = await startConversation(member, {
    skills: [{ kind: 'version', id: skill.id, version: 1 }],
  });
  await skill.recall();
  expect((await talk.get()).skills).toMatchObject([
    { name: 'risky', description: '', available: false },
  ]);
  expect((await talk.post('/turns', { text: 'Hi' })).body.error).toMatchObject({
    code: 'attachment_unavailable',
    details: { name: 'risky' },
  });
});

test('two skills of one name, or one that no agent would offer, are refused', async () => {
  const unnamed = await authorOf(admin).start({ 'SKILL.md': 'No frontmatter' });
  const refusalOf = async (...skills) => outcomeOf(await admin.post(CONVERSATIONS, { skills }));
  expect(await refusalOf(published, version(1))).toEqual([409, 'attachment_name_repeated']);
  expect(await refusalOf({ kind: 'draft', id: unnamed.id })).toEqual([409, 'attachment_invalid']);
});

test('what was read of a skill is sent again only while that very skill is offered', async () => {
  const talk = await startConversation(admin, { skills: [version(1)] });
  const load = ['load_skill', { name: 'billing' }];
  model.next({ calls: [load, ['other', {}]] }, { text: 'Done' });
  await talk.say('Go');
  await talk.patch({ skills: [], comparison: { a: version(1), b: version(3) } });
  const turn = await talk.send('Again');
  const resultsOf = async (side) => {
    const { messages } = await talk.snapshotOf(
      activeOf(await talk.regenerate(turn, { side }), side),
    );
    expect(messages.some(({ text }) => text.includes('First'))).toBe(side === 'a');
    return model.last().messages.flatMap(({ role, text }) => (role === 'tool' ? text : []));
  };
  expect(await resultsOf('a')).toEqual(['First', 'There is no such tool.']);
  expect(await resultsOf('b')).toEqual(['There is no such tool.']);
  expect((await talk.settled()).state).toBe('committed');
});

test('reading a file is not loading, and a skill for users alone is not listed', async () => {
  const manual = await publish('manual', {
    'SKILL.md':
      '---\nname: manual\ndescription: For invoices.\ndisable-model-invocation: true\n---\nBy hand',
  });
  const talk = await startConversation(member, {
    skills: [published, { kind: 'published', id: manual.id }],
  });
  model.next(
    {
      calls: [
        ['read_skill_file', { name: 'billing', path: 'scripts/run.sh' }],
        ['load_skill', { name: 'manual' }],
      ],
    },
    { text: 'Done' },
  );
  expect((await talk.say('Use manual')).skills.map(({ loaded }) => loaded)).toEqual([false, true]);
  expect(model.last().system).not.toContain('manual');
  expect((await talk.get()).skills.map(({ byNameOnly }) => byNameOnly)).toEqual([false, true]);
});

test.for([
  ['arguments', [['load_skill', { name: 'x'.repeat(500_000) }]]],
  ['calls', Array(101).fill(['load_skill', {}])],
])('an answer with too many %s is not kept', async ([, calls]) => {
  model.next({ calls });
  const reply = await (await startConversation(member, { skills: [published] })).say('Go');
  expect([reply.failure.code, reply.steps]).toEqual(['model_answer_too_large', []]);
});

test('an item that later pushes replaced says so, and names the latest', async () => {
  const key = await newKey();
  const push = async (body) => ({
    kind: 'item',
    id: (await pushSkill(key, 'replaced', { body })).id,
  });
  const talk = await startConversation(admin, { skills: [await push('One')] });
  expect((await talk.get()).skills).toMatchObject([{ itemStatus: 'pending', newer: null }]);
  await push('Two');
  const newer = await push('Three');
  expect((await talk.get()).skills).toMatchObject([{ itemStatus: 'superseded', newer }]);
});
