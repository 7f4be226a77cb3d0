import { afterAll, beforeEach, expect, test } from 'vitest';
import { DAY_MS } from '#shared/platform/limits.ts';
import { clientOf } from '#tests/helpers/client.js';
import { bodyOf } from '#tests/helpers/own-library.js';
import {
  activeOf,
  addProfile,
  startConversation,
  textOf,
  TRIGGER_RUNS,
  TRIGGERS,
} from '#tests/helpers/playground.js';
import { publisherOf } from '#tests/helpers/published.js';
import { shareRegistry, startRegistry } from '#tests/helpers/registry.js';
import { outcomeOf } from '#tests/helpers/review.js';
import { ACCOUNTS } from '#tests/helpers/team.js';
import { answerAsAgent } from '#tests/model-servers/agent.js';
import { serveModel } from '#tests/model-servers/server.js';

const [OWN_USAGE, ALL_USAGE] = ['/api/v1/model-usage', '/admin/v1/model-usage'];
const NOON = new Date(2030, 2, 15, 12).getTime();

let now = NOON;
const clock = () => now;
const registry = await shareRegistry({ clock });
const { admin } = registry;
const model = await serveModel(afterAll);
await addProfile(admin, model);
await addProfile(admin, model, { kind: 'image' });
const notes = { kind: 'published', id: (await (await publisherOf(registry))('notes')).id };

beforeEach(() => {
  now = NOON;
  Object.assign(model, { received: [], queue: [], usual: answerAsAgent });
});

let people = 0;
async function addMember(dailyTokens = null, { url, admin } = registry) {
  const { id } = await bodyOf(admin.post(ACCOUNTS, { name: `Member ${++people}` }));
  const { token } = await bodyOf(admin.post(`${ACCOUNTS}/${id}/tokens`, { name: 'Test' }));
  const allow = (tokens) => admin.put(`${ACCOUNTS}/${id}/allowance`, { dailyTokens: tokens });
  await allow(dailyTokens);
  const client = clientOf(url, token);
  const usage = () => bodyOf(client.get(OWN_USAGE));
  return { ...client, id, allow, usage, used: async () => (await usage()).usedToday };
}

const costing = (tokensOut, more) => ({
  text: 'Done',
  usage: { tokensIn: 10, tokensOut },
  ...more,
});
/** A provider that writes as much as it is allowed to, up to `most`. */
const filling =
  (most, more) =>
  ({ body }) =>
    costing(Math.min(most, body.max_tokens ?? most), more);
const refusalOf = async (talk, more) =>
  outcomeOf(await talk.post('/turns', { text: 'More', wait: true, ...more }));
const SPENT = [429, 'allowance_spent'];

test('a member has an allowance by default, an admin has none, and use is shown by day', async () => {
  const member = await addMember();
  const talk = await startConversation(member);
  await talk.say('Hello');
  expect(model.last().body.max_tokens).toBeUndefined();
  now += DAY_MS;
  model.next(costing(90));
  await talk.say('Again');
  await (await startConversation(admin)).say('Hello');

  const usage = await member.usage();
  expect(usage).toMatchObject({
    dailyTokens: 500_000,
    usedToday: 100,
    renewsAt: new Date(2030, 2, 17).getTime(),
  });
  expect(usage.days.slice(-3)).toEqual([
    { day: '2030-03-14', tokens: 0 },
    { day: '2030-03-15', tokens: 18 },
    { day: '2030-03-16', tokens: 100 },
  ]);
  await addMember();
  expect((await bodyOf(admin.get(ALL_USAGE))).data).toMatchObject([
    { id: member.id, ...usage },
    { usedToday: 0 },
  ]);
  expect(await bodyOf(admin.get(OWN_USAGE))).toMatchObject({ dailyTokens: null, usedToday: 0 });
});

test('a spent allowance refuses until it is raised or renewed, whatever is deleted', async () => {
  const member = await addMember(1000);
  const first = await startConversation(member);
  model.next(costing(990));
  const turn = await first.send('Hello');
  expect(outcomeOf(await first.post(`/turns/${turn.id}/replies`, {}))).toEqual(SPENT);
  await member.delete(first.path);

  const talk = await startConversation(member);
  const refused = await talk.post('/turns', { text: 'More' });
  expect([...outcomeOf(refused), refused.headers.get('retry-after')]).toEqual([...SPENT, '43200']);
  expect([model.received.length, (await talk.get()).turns]).toEqual([1, []]);
  await member.allow(1100);
  model.next(costing(90));
  expect((await talk.say('More')).status).toBe('complete');
  expect(await refusalOf(talk)).toEqual(SPENT);
  now += DAY_MS;
  expect((await talk.say('More')).status).toBe('complete');
});

test('the usual allowance applies to each member who has none of their own', async () => {
  const [usual, own] = [await addMember(), await addMember(5000)];
  await admin.patch('/admin/v1/settings', { memberDailyTokens: 0 });
  expect(await refusalOf(await startConversation(usual))).toEqual(SPENT);
  expect((await (await startConversation(own)).say('Hello')).status).toBe('complete');
  await own.allow(null);
  expect(await refusalOf(await startConversation(own))).toEqual(SPENT);
  await admin.patch('/admin/v1/settings', { memberDailyTokens: 500_000 });
});

test('turns that are sent at once, and both sides of a comparison, stay within it', async () => {
  const member = await addMember(20_000);
  model.usual = filling(8000);
  const talks = [];
  for (let count = 0; count < 3; count++) {
    talks.push(await startConversation(member, { comparison: { a: notes, b: null } }));
  }
  await Promise.all(talks.map((talk) => talk.post('/turns', { text: 'Hello', wait: true })));
  expect(await member.used()).toBeGreaterThan(19_000);
  expect(await member.used()).toBeLessThanOrEqual(20_000);
});

test('requests run side by side while all fit, and otherwise wait their turn, or are stopped', async () => {
  const member = await addMember(20_000);
  const { promise: hold, resolve: release } = Promise.withResolvers();
  model.usual = costing(90, { text: 'One two', hold });
  const talks = [];
  for (let count = 0; count < 4; count++) {
    talks.push(await startConversation(member));
    const { id } = await talks.at(-1).send('Hello', { wait: false });
    if (count < 2) await talks.at(-1).until((turn) => textOf(activeOf(turn)));
    if (count === 3) await talks.at(-1).post(`/turns/${id}/stop`);
  }
  expect(model.received).toHaveLength(2);
  release();
  const ends = await Promise.all(talks.map(async (talk) => activeOf(await talk.settled()).status));
  expect([ends, await member.used()]).toEqual([
    ['complete', 'complete', 'complete', 'stopped'],
    300,
  ]);
});

test('a turn of many steps ends where the allowance does, and keeps what was written', async () => {
  const member = await addMember(5000);
  const talk = await startConversation(member, { skills: [notes] });
  await talk.choose({ parameters: { maxSteps: 50, maxOutputTokens: 1_000_000 } });
  model.usual = filling(1000, { calls: [['load_skill', { name: 'notes' }]] });
  const reply = await talk.say('Hello');
  expect(reply).toMatchObject({ status: 'failed', failure: { code: 'allowance_spent' } });
  expect(reply.steps).toHaveLength(model.received.length);
  expect(model.received.length).toBeGreaterThan(3);
  expect(await member.used()).toBeLessThanOrEqual(5000);
});

test('an answer that the allowance cut short says so', async () => {
  const talk = await startConversation(await addMember(1000));
  model.next(filling(5000, { finish: 'length' }));
  const reply = await talk.say('Hello');
  expect([textOf(reply), reply.failure.code]).toEqual(['Done', 'allowance_spent']);
});

const WORDS = 'abc '.repeat(1000);

test.for([
  ['reports no usage', { text: WORDS, usage: { tokensIn: undefined, tokensOut: undefined } }],
  ['breaks off', { text: WORDS, cut: 'end' }],
])('a provider that %s is charged by estimate', async ([, answer]) => {
  const member = await addMember();
  model.next(answer);
  await (await startConversation(member)).say(WORDS);
  expect(await member.used()).toBeCloseTo(2000, -2);
});

test('a reply counts while it is written, and when it is stopped by deleting its conversation', async () => {
  const member = await addMember();
  const talk = await startConversation(member);
  model.next({ reasoning: WORDS, text: 'One two', hold: new Promise(() => undefined) });
  await talk.send(WORDS, { wait: false });
  await talk.until((turn) => textOf(activeOf(turn)));
  expect(await member.used()).toBeCloseTo(1000, -2);
  await member.delete(talk.path);
  expect(await member.used()).toBeCloseTo(2000, -2);
});

test('a request that the provider turns away costs nothing, and an image costs 5,000', async () => {
  const member = await addMember(11_000);
  const talk = await startConversation(member);
  const image = { styleId: null };
  model.next({ status: 400 }, { status: 400 });
  await talk.say(WORDS);
  await talk.say('A dot', { image });
  expect(await member.used()).toBe(0);
  for (let count = 0; count < 2; count++) await talk.say('A dot', { image });
  expect([await member.used(), await refusalOf(talk, { image })]).toEqual([10_000, SPENT]);
});

test('a trigger run whose admin has become a member spends that member’s allowance', async () => {
  const person = await addMember(0);
  await admin.patch(`${ACCOUNTS}/${person.id}`, { role: 'admin' });
  const cases = ['One', 'Two'].map((message) => ({ message, shouldLoad: false }));
  await bodyOf(admin.put(`${TRIGGERS}/notes`, { cases, revision: 0 }));
  model.next(() =>
    admin.patch(`${ACCOUNTS}/${person.id}`, { role: 'user' }).then(() => costing(1)),
  );
  await bodyOf(person.post(TRIGGER_RUNS, { source: notes }));
  await registry.services.runner.runDue();
  const failureOfRun = async () =>
    (await admin.get(`${TRIGGERS}?${new URLSearchParams(notes)}`)).body.run.failure?.code;
  await expect.poll(failureOfRun, { timeout: 20_000 }).toBe('allowance_spent');
  expect(model.received).toHaveLength(1);
});

test('a clock that ran ahead locks nobody out, when it is put back or when that day comes', async () => {
  const talk = await startConversation(await addMember(1000));
  now = NOON + 90 * DAY_MS;
  model.next(costing(990));
  await talk.say('Hello');
  expect(await refusalOf(talk)).toEqual(SPENT);
  for (now of [NOON, NOON + 90 * DAY_MS]) {
    model.next(costing(990));
    expect((await talk.say('Hello')).status).toBe('complete');
    expect(await refusalOf(talk)).toEqual(SPENT);
  }
});

test('use outlasts a restart, and one with the clock put back excuses the days ahead', async () => {
  const first = await startRegistry({ clock });
  await addProfile(first.admin, model);
  const member = await addMember(null, first);
  const talk = await startConversation(member);
  for (now of [NOON, NOON + DAY_MS]) await talk.say('Hello');
  await first.close();

  now = NOON;
  const { url } = await startRegistry({ clock, folder: first.folder });
  const used = async () => (await clientOf(url, member.token).get(OWN_USAGE)).body.usedToday;
  expect(await used()).toBe(18);
  now += DAY_MS;
  expect(await used()).toBe(0);
});
