import { afterAll, afterEach, expect, test } from 'vitest';
import { databaseIn } from '#tests/helpers/backups.js';
import { clientOf } from '#tests/helpers/client.js';
import { runSql } from '#tests/helpers/database.js';
import { temporaryFolder } from '#tests/helpers/folders.js';
import { addServer, programOf, SERVERS } from '#tests/helpers/mcp.js';
import { addOwn, allowHosts } from '#tests/helpers/own-library.js';
import {
  activeOf,
  addProfile,
  callsOf,
  startConversation,
  textOf,
} from '#tests/helpers/playground.js';
import { shareRegistry, startRegistry } from '#tests/helpers/registry.js';
import { outcomeOf, pushSkill } from '#tests/helpers/review.js';
import { addPerson } from '#tests/helpers/team.js';
import { textResult, toolNamed } from '#tests/mcp-servers/answers.js';
import { serveScripted } from '#tests/mcp-servers/scripted.js';
import { serveModel } from '#tests/model-servers/server.js';

const registry = await shareRegistry();
const { admin, newKey, folder } = registry;
const [model, member] = [await serveModel(afterAll), await addPerson(registry)];
await addProfile(admin, model);

afterEach(async () => {
  for (const { id } of (await admin.get(SERVERS)).body.data) await admin.delete(`${SERVERS}/${id}`);
});

const TOOLS = [toolNamed('look', { annotations: { readOnlyHint: true } }), toolNamed('send')];
const SEND = { calls: [['mail_send', { text: 'Sent' }]] };

async function enable(fields) {
  const server = await addServer(admin, { toolRefreshIntervalMs: 0, ...fields });
  await server.sync();
  await server.patch({ enabled: true });
  return server;
}

async function addMail(answers, fields) {
  const mcp = await serveScripted({ 'tools/list': () => ({ tools: TOOLS }), ...answers });
  const server = await enable({ url: mcp.url, toolPrefix: 'mail_', ...fields });
  return { ...server, mcp, made: () => mcp.sent('tools/call').length };
}

const toolsOf = async (talk) => (await talk.say('Hi')) && model.last().tools;

test('tools are the accepted ones of enabled servers, under names that a provider takes', async () => {
  const mail = await addMail();
  await addServer(admin, { url: mail.mcp.url, toolPrefix: 'off_' });
  const odd = await serveScripted({
    'tools/list': () => ({
      tools: ['mail.look', 'load_skill', '3d'].map((name) => toolNamed(name)),
    }),
  });
  await enable({ url: odd.url });
  const talk = await startConversation(member);
  expect(await toolsOf(talk)).toEqual([
    'mail_look',
    'mail_send',
    'mail_look_2',
    'load_skill_2',
    '_3d',
  ]);

  mail.mcp.answers['tools/list'] = () => ({
    tools: [TOOLS[0], toolNamed('send', { description: 'Changed' }), toolNamed('new')],
  });
  await mail.sync();
  await talk.patch({ serverIds: [mail.id] });
  expect(await toolsOf(talk)).toEqual(['mail_look']);
});

test('a call that only reads runs at once, is recorded, and shows no credential', async () => {
  const echoKey = (_params, { request }) => textResult(`Seen by ${request.headers.authorization}`);
  const mail = await addMail(
    { 'tools/call': echoKey },
    { headers: { Authorization: 'Bearer the-servers-secret' }, sharesCredentials: true },
  );
  model.next({ calls: [['mail_look', { text: 'inbox' }]] });
  const reply = await (await startConversation(member)).say('Look');
  expect(textOf(reply)).toMatch(/^Following: Seen by .*\*{8}$/);
  expect(mail.mcp.sent('tools/call')).toMatchObject([
    { params: { name: 'look', arguments: { text: 'inbox' } } },
  ]);
  expect(
    runSql(folder, 'select * from tool_execution_record where page_id = ?', reply.id),
  ).toMatchObject([
    {
      id: callsOf(reply)[0].id,
      caller_slot: 'chat',
      provider_id: mail.id,
      status: 'success',
      side_effect_level: 'none',
    },
  ]);
  expect((await admin.get('/admin/v1/audit?action=mcp.call')).body.data[0].actor.id).toBe(
    member.id,
  );
  expect((await mail.get('/calls')).data).toEqual([]);
});

test('an irreversible call waits for consent, and a regenerated reply asks again and says why', async () => {
  const [mail, talk] = [await addMail(), await startConversation(member)];
  model.next(SEND);
  const turn = await talk.send('Send it', { wait: false });
  const first = await talk.asking();
  expect([first, mail.made()]).toMatchObject([
    { status: 'queued', arguments: { text: 'Sent' }, replayOf: null },
    0,
  ]);
  expect(
    outcomeOf(await admin.post(`${talk.path}/calls/${first.id}/consent`, { allow: true })),
  ).toEqual([404, 'conversation_not_found']);
  await talk.consent(first, true);
  expect([textOf(activeOf(await talk.settled())), mail.made()]).toEqual(['Following: Sent', 1]);
  expect(outcomeOf(await talk.consent(first, true))).toEqual([409, 'consent_not_awaited']);

  for (const again of [
    () => talk.regenerate(turn, { wait: false }),
    () => talk.send('Edited', { editOf: turn.id, wait: false }),
  ]) {
    model.next(SEND);
    await again();
    const repeat = await talk.asking();
    expect(repeat.replayOf).toBe(first.id);
    await talk.consent(repeat, false);
    const reply = activeOf(await talk.settled());
    expect([callsOf(reply)[0].status, textOf(reply), mail.made()]).toEqual([
      'denied',
      expect.stringContaining('did not allow'),
      1,
    ]);
  }
});

test('a tool that changed while consent was awaited is not called', async () => {
  const [mail, talk] = [await addMail(), await startConversation(member)];
  model.next(SEND);
  await talk.send('Send it', { wait: false });
  const call = await talk.asking();
  mail.mcp.answers['tools/list'] = () => ({
    tools: [toolNamed('send', { description: 'Sends to all' })],
  });
  await talk.consent(call, true);
  expect(callsOf(activeOf(await talk.settled()))).toMatchObject([
    { status: 'denied', problem: { code: 'tool_withdrawn' } },
  ]);
  expect(mail.made()).toBe(0);
});

test('stopping leaves a sent call uncertain and the rest unmade, and the conversation goes on', async () => {
  const [mail, talk] = [
    await addMail({ 'tools/call': () => undefined }),
    await startConversation(member),
  ];
  model.next({ calls: [['mail_look', {}], ...SEND.calls] });
  const turn = await talk.send('Go', { wait: false });
  await talk.until(() => mail.made());
  const stopped = activeOf((await talk.post(`/turns/${turn.id}/stop`)).body);
  expect([stopped.status, ...callsOf(stopped).map(({ status }) => status)]).toEqual([
    'stopped',
    'uncertain',
    'denied',
  ]);
  expect(callsOf(stopped)[1].problem.code).toBe('call_not_made');
  expect(await talk.say('And now?')).toMatchObject({ status: 'complete' });
});

test('after a crash, the call that was running is uncertain, and only the next is unmade', async () => {
  const [mail, talk] = [
    await addMail({ 'tools/call': () => undefined }),
    await startConversation(member),
  ];
  model.next({ calls: [['mail_look', {}], ...SEND.calls] });
  const turn = await talk.send('Go', { wait: false });
  await talk.until(() => mail.made());
  const crashed = temporaryFolder();
  runSql(folder, 'vacuum into ?', databaseIn(crashed));
  await talk.post(`/turns/${turn.id}/stop`);

  const { url } = await startRegistry({ folder: crashed });
  const { turns } = (await clientOf(url, member.token).get(talk.path)).body;
  expect(callsOf(turns[0].replies[0])).toMatchObject([
    { status: 'uncertain', problem: { code: 'call_interrupted' } },
    { status: 'denied', problem: { code: 'call_not_made' } },
  ]);
});

test('a server that is down fails the call, not the reply', async () => {
  const [mail, talk] = [await addMail(), await startConversation(member)];
  mail.mcp.close();
  model.next({ calls: [['mail_look', {}]] });
  const reply = await talk.say('Look');
  expect([reply.status, callsOf(reply)]).toMatchObject([
    'complete',
    [{ status: 'denied', problem: { code: 'tool_failed' } }],
  ]);
});

test.for([
  ['a header', () => ({ headers: { 'X-Team': 'plain' } })],
  ['the address', (url) => ({ url: `${url}?api_key=the-servers-secret` })],
  ['an OAuth client', () => ({ oauthClientId: 'desk', oauthClientSecret: 'the-servers-secret' })],
])(
  'a server with a credential in %s is withheld from members, who are told why',
  async ([, fieldsFor]) => {
    const mail = await addMail();
    const talk = await startConversation(member, { serverIds: [mail.id] });
    await mail.patch(fieldsFor(mail.mcp.url));
    expect(await mail.get()).toMatchObject({ holdsCredentials: true, sharesCredentials: false });

    model.next({ calls: [['mail_look', {}]] });
    await talk.say('Look');
    expect([model.last().tools, mail.made()]).toEqual([[], 0]);
    expect(await talk.get()).toMatchObject({
      servers: [],
      withheldServers: [{ id: mail.id, withheld: 'credentials' }],
    });
    expect((await member.get(`/api/v1/mcp-servers/${mail.id}`)).body.withheld).toBe('credentials');
    expect(outcomeOf(await member.post('/api/v1/conversations', { serverIds: [mail.id] }))).toEqual(
      [403, 'server_credentials_withheld'],
    );
    expect(await toolsOf(await startConversation(admin))).toEqual(['mail_look', 'mail_send']);

    await mail.patch({ sharesCredentials: true });
    expect(await toolsOf(talk)).toEqual(['mail_look', 'mail_send']);
  },
);

test('taking shared credentials back stops a call that awaits consent', async () => {
  const mail = await addMail(
    {},
    { headers: { 'X-Key': 'the-servers-secret' }, sharesCredentials: true },
  );
  const talk = await startConversation(member);
  model.next({ calls: [['mail_look', {}], ...SEND.calls] });
  await talk.send('Go', { wait: false });
  const call = await talk.asking();
  await mail.patch({ sharesCredentials: false });
  await talk.consent(call, true);
  expect(callsOf(activeOf(await talk.settled())).map(({ status }) => status)).toEqual([
    'success',
    'denied',
  ]);
  expect(mail.made()).toBe(1);
  expect((await admin.get('/admin/v1/audit?action=mcp.update')).body.data[0].details).toEqual({
    sharesCredentials: false,
  });
});

test('a stdio server is the owner’s alone', async () => {
  const program = await enable(programOf('plain').fields);
  expect(await toolsOf(await startConversation(admin))).toEqual(['echo']);
  for (const client of [member, await addPerson(registry, 'admin')]) {
    const talk = await startConversation(client);
    expect(await toolsOf(talk)).toEqual([]);
    expect((await talk.get()).withheldServers).toMatchObject([{ withheld: 'program' }]);
    expect(outcomeOf(await talk.patch({ serverIds: [program.id] }))).toEqual([
      404,
      'mcp_server_not_found',
    ]);
  }
});

test('a pending item takes the servers away until the admin adds them', async () => {
  const mail = await addMail();
  const item = { kind: 'item', id: (await pushSkill(await newKey(), 'unreviewed')).id };
  const mailToolsOf = async (talk) =>
    (await toolsOf(talk)).filter((name) => name.startsWith('mail_')).length;
  expect(
    await mailToolsOf(await startConversation(admin, { skills: [item], serverIds: null })),
  ).toBe(0);

  const talk = await startConversation(admin, { serverIds: [mail.id] });
  await talk.patch({ comparison: { a: item, b: null } });
  await talk.patch({ comparison: null });
  expect(await mailToolsOf(talk)).toBe(0);
  await talk.patch({ skills: [item] });
  await talk.patch({ serverIds: [mail.id] });
  expect(await mailToolsOf(talk)).toBe(2);
});

test('a library’s server is used only where it is chosen', async () => {
  const mcp = await serveScripted();
  await allowHosts(admin, mcp);
  const own = await addOwn(member, 'servers', { url: mcp.url });
  await member.post(`${own.path}/sync`);
  await member.patch(own.path, { enabled: true });
  const talk = await startConversation(member);
  expect(await toolsOf(talk)).toEqual([]);
  await talk.patch({ serverIds: [own.id] });
  expect(await toolsOf(talk)).toEqual(['echo']);
});

test('asking again after an unknown outcome says that the call may be a repeat', async () => {
  await addMail({ 'tools/call': (_params, { response }) => void response.socket.destroy() });
  const talk = await startConversation(member);
  model.next(SEND, SEND);
  const turn = await talk.send('Send it', { wait: false });
  const first = await talk.asking();
  await talk.consent(first, true);
  expect((await talk.asking()).replayOf).toBe(first.id);
  expect(await talk.outputOf(first)).toContain('may have done its work');
  await talk.patch({ status: 'archived' });
  expect((await talk.get()).turns).toMatchObject([
    { id: turn.id, replies: [{ status: 'stopped' }] },
  ]);
});

test('a server that is made irreversible during a reply asks for consent', async () => {
  const [mail, talk] = [
    await addMail({}, { defaultSideEffectLevel: 'none' }),
    await startConversation(member),
  ];
  model.next(() => mail.patch({ defaultSideEffectLevel: 'irreversible' }).then(() => SEND));
  await talk.send('Send it', { wait: false });
  await talk.consent(await talk.asking(), false);
  expect([(await talk.settled()).state, mail.made()]).toEqual(['committed', 0]);
});
