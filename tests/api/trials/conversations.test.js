import { once } from 'node:events';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import MarkdownIt from 'markdown-it';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { ADMIN_TOKEN, callersOf } from '#tests/helpers/client.js';
import { SKILLDESK, startServing } from '#tests/helpers/commands.js';
import { countOf } from '#tests/helpers/database.js';
import { temporaryFolder } from '#tests/helpers/folders.js';
import {
  activeOf,
  addProfile,
  CONVERSATIONS,
  startConversation,
  textOf,
} from '#tests/helpers/playground.js';
import { shareRegistry, startRegistry } from '#tests/helpers/registry.js';
import { outcomeOf } from '#tests/helpers/review.js';
import { ACCOUNTS, addPerson } from '#tests/helpers/team.js';
import { serveModel, USAGE } from '#tests/model-servers/server.js';

const registry = await shareRegistry();
const { url, admin, folder } = registry;
const model = await serveModel(afterAll);
await addProfile(admin, model, { presetName: 'Usual' });

const FOREVER = new Promise(() => undefined);
const sentTexts = () => model.last().messages.map(({ text }) => text);

/** Sends a message whose reply stays at its first word. */
async function hang(talk, text = 'Go') {
  model.next({ text: 'First more', hold: FOREVER });
  const turn = await talk.send(text, { wait: false });
  await talk.until((last) => textOf(activeOf(last)));
  return turn;
}

test('a reply arrives in the event stream while it is written', async () => {
  const leave = new AbortController();
  onTestFinished(() => leave.abort());
  const { body } = await fetch(`${url}/api/v1/events`, {
    headers: { authorization: `Bearer ${admin.token}` },
    signal: leave.signal,
  });
  const { promise: hold, resolve } = Promise.withResolvers();
  model.next({ reasoning: 'Hm.', text: '你好 world', hold });
  const talk = await startConversation(admin);
  const turn = await talk.send('Greet', { wait: false });
  expect(turn.state).toBe('generating');

  const written = { text: '', reasoning: '' };
  for await (const { data } of body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())) {
    const { delta } = JSON.parse(data);
    if (!delta) continue;
    expect(delta).toMatchObject({
      replyId: turn.replies[0].id,
      step: 1,
      offset: written[delta.part].length,
    });
    written[delta.part] += delta.text;
    if (written.text === '你好 ') resolve();
    if (written.text === '你好 world') break;
  }
  expect(activeOf(await talk.settled()).steps).toMatchObject([written]);
  expect(written.reasoning).toBe('Hm.');
});

test('stopping hangs up on the provider, and keeps what was written', async () => {
  const talk = await startConversation(admin);
  const turn = await hang(talk);
  expect(outcomeOf(await talk.post('/turns', { text: 'More' }))).toEqual([409, 'turn_generating']);
  const closed = once(model.last().response, 'close');
  expect((await talk.post(`/turns/${turn.id}/stop`)).body).toMatchObject({
    state: 'committed',
    replies: [{ status: 'stopped', steps: [{ text: 'First ' }] }],
  });
  await closed;
  await talk.say('More');
  expect(sentTexts()).toEqual(['Go', 'First ', 'More']);
});

test('regenerating keeps each reply, and the next turn builds on the active one', async () => {
  const talk = await startConversation(admin);
  model.next({ text: 'One' }, { text: 'Two' }, { status: 400 });
  const turn = await talk.send('Count');
  await talk.regenerate(turn);
  const { state, replies } = await talk.regenerate(turn);
  expect([state, ...replies.map((reply) => [reply.version, textOf(reply), reply.active])]).toEqual([
    'failed',
    [1, 'One', false],
    [2, 'Two', false],
    [3, '', true],
  ]);
  expect((await talk.post(`/replies/${replies[0].id}/activate`)).body.state).toBe('committed');
  await talk.say('Next');
  expect(sentTexts()).toEqual(['Count', 'One', 'Next']);
  expect(await talk.get()).toMatchObject({
    title: 'Count',
    tokensIn: 3 * USAGE.tokensIn,
    tokensOut: 3 * USAGE.tokensOut,
  });
  for (const path of [`/replies/${replies[1].id}/activate`, `/turns/${turn.id}/replies`]) {
    expect(outcomeOf(await talk.post(path, {}))).toEqual([409, 'turn_not_last']);
  }
});

test('an edit begins a branch, and the old one stays whole', async () => {
  const talk = await startConversation(admin);
  const [, second] = [await talk.send('A'), await talk.send('B'), await talk.send('C')];
  const edit = await talk.send('B2', { editOf: second.id });
  expect(sentTexts()).toEqual(['A', 'You said: A', 'B2']);
  expect(edit).toMatchObject({ number: 2, siblings: [{ id: second.id }, { id: edit.id }] });
  await talk.send('C2');
  const shown = async () => (await talk.get()).turns.map(({ text }) => text);
  expect(await shown()).toEqual(['A', 'B2', 'C2']);
  await talk.patch({ branchId: second.branchId });
  expect(await shown()).toEqual(['A', 'B', 'C']);
  expect(outcomeOf(await talk.patch({ branchId: 'none' }))).toEqual([404, 'branch_not_found']);
});

test('a draft is kept unsent until it is sent, replaced or discarded', async () => {
  const talk = await startConversation(admin);
  const before = model.received.length;
  await talk.send('Unfini', { draft: true });
  const draft = await talk.send('Unfinished', { draft: true });
  expect((await talk.get()).turns).toMatchObject([
    { state: 'draft', text: 'Unfinished', replies: [] },
  ]);
  expect(model.received).toHaveLength(before);
  expect(await talk.send('Finished')).toMatchObject({
    id: draft.id,
    state: 'committed',
    text: 'Finished',
  });
  expect(await talk.regenerate(await talk.send('Later', { draft: true }))).toMatchObject({
    state: 'committed',
  });
  await talk.send('Never', { draft: true });
  await admin.delete(`${talk.path}/draft`);
  expect((await talk.get()).turns.map(({ text }) => text)).toEqual(['Finished', 'Later']);
});

test('a draft goes along to another branch', async () => {
  const talk = await startConversation(admin);
  const [first] = [await talk.send(`${'Notes '.repeat(9)}😀😀😀😀`), await talk.send('B')];
  await talk.send('Typing', { draft: true });
  await talk.send('A2', { editOf: first.id });
  const shown = async () => (await talk.get()).turns.slice(1).map(({ text }) => text);
  expect(await shown()).toEqual(['Typing']);
  expect((await talk.patch({ branchId: first.branchId })).body.title).toMatch(/ 😀😀…$/u);
  expect(await shown()).toEqual(['B', 'Typing']);
});

test('a reply says when it ran into the token limit', async () => {
  model.next({ text: 'So', finish: 'length' });
  expect(await (await startConversation(admin)).say('Go')).toMatchObject({
    status: 'length_limit',
  });
});

test('conversations are searched, archived, and their account’s alone', async () => {
  const member = await addPerson(registry);
  const [first, second] = [
    await startConversation(member),
    await startConversation(member, { title: '周报' }),
  ];
  model.next({ text: 'A 100% answer' });
  const turn = await first.send('Plan the läunch');
  await first.send('Other words', { editOf: turn.id });
  const found = async (query) =>
    (await member.get(`${CONVERSATIONS}?${query}`)).body.data.map(({ id }) => id);
  expect([
    await found('q=LÄUNCH'),
    await found('q=0%25'),
    await found('q=周报'),
    await found('q=_'),
  ]).toEqual([[first.id], [first.id], [second.id], []]);

  await first.patch({ status: 'archived' });
  expect([await found(''), await found('status=archived')]).toEqual([[second.id], [first.id]]);
  expect(outcomeOf(await first.post('/turns', { text: 'More' }))).toEqual([
    409,
    'conversation_archived',
  ]);

  const mine = await startConversation(admin);
  const reply = `/replies/${activeOf(turn).id}/snapshot`;
  expect(outcomeOf(await admin.get(mine.path + reply))).toEqual([404, 'reply_not_found']);
  for (const answer of [
    admin.get(first.path + reply),
    admin.delete(first.path),
    admin.post(`${first.path}/turns/${turn.id}/stop`),
  ]) {
    expect(outcomeOf(await answer)).toEqual([404, 'conversation_not_found']);
  }
});

test('an export is Markdown in which no text can break out of its place', async () => {
  const talk = await startConversation(admin, { title: '<b>Plan</b> / *one*' });
  model.next({ text: 'Open:\n```js\nlet a' });
  await talk.send('```\n# Not a heading');
  await talk.send('Second');
  const { headers, body } = await admin.get(`${talk.path}/export`);
  expect(headers.get('content-disposition')).toContain('b Plan b one.md');
  const html = new MarkdownIt({ html: true }).render(body.toString());
  expect(html.match(/(?<=<h\d>).*(?=<\/h)/g)).toEqual([
    '&lt;b&gt;Plan&lt;/b&gt; / *one*',
    ...['You', 'Usual (test)', 'You', 'Usual (test)'],
  ]);
  expect(html).toContain('You said: Second');
  const chinese = (await admin.get(`${talk.path}/export?language=zh`)).body.toString();
  expect(chinese).toMatch(/## 你\n[^]*Token：输入 \d+，输出 \d+。/);
});

test('deleting a conversation or its account stops its replies and leaves nothing', async () => {
  const TABLES = [
    'session',
    'floor',
    'message_page',
    'message',
    'prompt_snapshot',
    'llm_instance_config',
  ];
  const counts = () => TABLES.map((table) => countOf(folder, table));
  const [before, member] = [counts(), await addPerson(registry)];
  for (const pathOf of [(talk) => [member, talk.path], () => [admin, `${ACCOUNTS}/${member.id}`]]) {
    const talk = await startConversation(member);
    await talk.choose({ parameters: { topP: 1 } });
    await hang(talk);
    expect((await admin.get(`${ACCOUNTS}/${member.id}/belongings`)).body.conversations).toBe(1);
    const [closed, [client, path]] = [once(model.last().response, 'close'), pathOf(talk)];
    await client.delete(path);
    await closed;
    expect(counts()).toEqual(before);
  }
});

test('one account has only so many replies written at once', async () => {
  const member = await addPerson(registry);
  for (let count = 0; count < 6; count++) await hang(await startConversation(member));
  const refused = await (await startConversation(member)).post('/turns', { text: 'One more' });
  expect([...outcomeOf(refused), refused.headers.get('retry-after')]).toEqual([
    429,
    'too_many_replies',
    '5',
  ]);
});

test.for(['SIGKILL', 'SIGTERM'])(
  'after %s the turn has failed, with its text intact, and can be retried',
  async (signal) => {
    const data = temporaryFolder();
    const serving = await startServing([SKILLDESK, 'serve', '--data', data, '--port', '0'], {
      env: { SKILLDESK_ADMIN_TOKEN: ADMIN_TOKEN },
    });
    const first = callersOf(serving.url).admin;
    await addProfile(first, model);
    const talk = await startConversation(first);
    const turn = await hang(talk, 'Do not lose this');
    await serving.stop(signal);

    const again = (await startRegistry({ folder: data })).admin;
    expect((await again.get(talk.path)).body.turns).toMatchObject([
      {
        state: 'failed',
        text: 'Do not lose this',
        replies: [{ failure: { code: 'reply_interrupted' } }],
      },
    ]);
    expect(
      (await again.post(`${talk.path}/turns/${turn.id}/replies`, { wait: true })).body.state,
    ).toBe('committed');
  },
);
