import { afterAll, expect, test } from 'vitest';
import { bodyOf } from '#tests/helpers/own-library.js';
import { activeOf, addProfile, startConversation } from '#tests/helpers/playground.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { outcomeOf, reviewerOf } from '#tests/helpers/review.js';
import { addPerson } from '#tests/helpers/team.js';
import { serveModel } from '#tests/model-servers/server.js';

const [PERSONAS, CARDS, VARIABLES] = [
  '/api/v1/personas',
  '/api/v1/user-cards',
  '/api/v1/variables',
];

const registry = await shareRegistry();
const { admin, newKey } = registry;
const [model, member] = [await serveModel(afterAll), await addPerson(registry)];
await addProfile(admin, model);

const systemOf = async (talk) => (await talk.say('Hi')) && model.last().system;

test('a conversation pins a persona, updates it by hand, or follows it', async () => {
  const { id } = await bodyOf(member.post(PERSONAS, { name: 'Editor', prompt: 'One' }));
  const talks = [];
  for (const sync of ['pin', 'manual', 'follow']) {
    talks.push(await startConversation(member, { persona: { id, sync } }));
  }
  const systems = async () => [
    await systemOf(talks[0]),
    await systemOf(talks[1]),
    await systemOf(talks[2]),
  ];
  const path = `${PERSONAS}/${id}`;
  await member.patch(path, { prompt: 'Two' });
  expect((await member.patch(path, { name: 'Reviser', prompt: 'Two' })).body).toMatchObject({
    name: 'Reviser',
    latestVersion: 2,
  });
  expect(await systems()).toEqual(['One', 'One', 'Two']);

  expect(outcomeOf(await talks[0].post('/update-persona'))).toEqual([409, 'persona_pinned']);
  await talks[1].post('/update-persona');
  expect((await member.get(`${path}?version=1`)).body.prompt).toBe('One');
  expect(outcomeOf(await admin.get(path))).toEqual([404, 'persona_not_found']);
  expect(outcomeOf(await member.post(PERSONAS, { name: 'reviser', prompt: 'x' }))).toEqual([
    409,
    'persona_name_taken',
  ]);

  await member.delete(path);
  expect(await systems()).toEqual(['One', 'Two', 'Two']);
  expect((await member.post(PERSONAS, { name: 'Reviser', prompt: 'New' })).status).toBe(201);
});

test('a conversation keeps a user card as it was when it was chosen', async () => {
  const { id } = await bodyOf(
    member.post(CARDS, { name: 'A new hire', description: 'Knows no jargon.' }),
  );
  const talk = await startConversation(member, { cardId: id });
  await member.patch(`${CARDS}/${id}`, { description: 'Knows it all.' });
  expect(await systemOf(talk)).toBe('You are talking with A new hire.\nKnows no jargon.');
  expect(outcomeOf(await (await startConversation(admin)).patch({ cardId: id }))).toEqual([
    404,
    'card_not_found',
  ]);
  await talk.patch({ cardId: id });
  await member.delete(`${CARDS}/${id}`);
  expect(await systemOf(talk)).toContain('Knows it all.');
  await talk.patch({ cardId: null });
  expect(await systemOf(talk)).toBe('');
});

test('a variable is filled from the narrowest scope that has it', async () => {
  const talk = await startConversation(member);
  let turn = await talk.send('To {{ who }} {{none}}');
  const set = (scope, scopeId, value = scope) =>
    member.put(VARIABLES, { scope, scopeId, conversationId: talk.id, key: '{{who}}', value });
  const sent = () => model.last().messages.at(-1).text;
  for (const [scope, idOf] of [
    ['global'],
    ['conversation'],
    ['branch', () => turn.branchId],
    ['turn', () => turn.id],
    ['reply', () => activeOf(turn).id],
  ]) {
    await bodyOf(set(scope, idOf?.()));
    turn = await talk.regenerate(turn);
    expect(sent()).toBe(`To ${scope} {{none}}`);
  }
  expect((await talk.snapshotOf(activeOf(turn))).variables).toEqual([
    { key: 'who', scope: 'reply', value: 'reply' },
    { key: 'none', scope: null, value: null },
  ]);

  const second = await talk.send('{{who}}');
  expect([turn.text, model.last().messages[0].text, sent()]).toEqual([
    'To {{ who }} {{none}}',
    'To reply {{none}}',
    'branch',
  ]);
  const edit = await talk.send('{{who}}!', { editOf: second.id });
  expect(sent()).toBe('branch!');
  await set('branch', edit.branchId, '{{who}} $&');
  await talk.say('{{who}}');
  expect(sent()).toBe('{{who}} $&');
  await (await startConversation(admin)).say('{{who}}');
  expect(sent()).toBe('{{who}}');

  await set('branch', edit.branchId, 'x'.repeat(20_000));
  expect(outcomeOf(await talk.post('/turns', { text: '{{who}}'.repeat(20_000) }))).toEqual([
    413,
    'filled_too_long',
  ]);
  expect(outcomeOf(await set('turn', 'none'))).toEqual([404, 'turn_not_found']);
});

test('a snapshot holds what was sent, whatever changes later', async () => {
  const skill = await reviewerOf(admin).addSkill(
    await newKey(),
    { description: 'For {{invoices}}.' },
    'billing',
  );
  const { id } = await bodyOf(
    admin.post(PERSONAS, { name: 'Clerk', prompt: 'Work for {{invoices}}.' }),
  );
  await admin.put(VARIABLES, { scope: 'global', key: 'invoices', value: 'us' });
  const talk = await startConversation(admin, {
    persona: { id, sync: 'follow' },
    skills: [{ kind: 'published', id: skill.id }],
  });
  await talk.say('Check invoices');
  const turn = await talk.send('Thanks');
  const [snapshot, { system, tools, messages }] = [
    await talk.snapshotOf(activeOf(turn)),
    model.last(),
  ];
  expect(system).toMatch(/^Work for us\.[^]*For \{\{invoices\}\}\.$/);
  expect(snapshot).toMatchObject({
    instructions: system,
    tools: tools.map((name) => ({ name })),
    messages: messages.map(({ role, text }) => ({
      role,
      text: text || 'load_skill({"name":"billing"})',
    })),
    persona: { name: 'Clerk', version: 1 },
    skills: [{ name: 'billing', version: 1 }],
  });
  expect(snapshot.tokenEstimate).toBeGreaterThan(system.length / 4);

  const digestAgain = async () =>
    (await talk.snapshotOf(activeOf(await talk.regenerate(turn)))).digest;
  expect(await digestAgain()).toBe(snapshot.digest);
  await admin.patch(`${PERSONAS}/${id}`, { prompt: 'Rest.' });
  expect(await digestAgain()).not.toBe(snapshot.digest);
  expect(await talk.snapshotOf(activeOf(turn))).toEqual(snapshot);
});
