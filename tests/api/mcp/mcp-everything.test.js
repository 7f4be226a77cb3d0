import { join } from 'node:path';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { expect, test } from 'vitest';
import { projectFolder } from '#tests/helpers/folders.js';
import { addServer, stepsOf } from '#tests/helpers/mcp.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { startEverything } from '#tests/mcp-servers/everything.js';
import { listen } from '#tests/mcp-servers/scripted.js';
import { statelessServer } from '#tests/mcp-servers/stateless.js';

const { admin } = await shareRegistry();
const working = ({ generations }) =>
  generations.filter(({ works }) => works).map(({ protocolVersion }) => protocolVersion);

async function answerQuestion(server, tool, content) {
  const { id } = await server.call(tool, {}, { wait: false });
  await expect.poll(async () => (await server.get('/connection')).questions).toHaveLength(1);
  const [question] = (await server.get('/connection')).questions;
  expect(question.requestedSchema.properties).toHaveProperty('name');
  await server.post(`/connection/questions/${question.id}`, { action: 'accept', content });
  await expect.poll(async () => (await server.get(`/calls/${id}`)).status).toBe('success');
  return JSON.stringify((await server.get(`/calls/${id}`)).result);
}

test.for(['http', 'sse', 'stdio'])('server-everything works over %s', async (transport) => {
  const server = await addServer(admin, (await startEverything(transport)).fields);
  const diagnosis = await server.diagnose();
  expect(diagnosis).toMatchObject({ ok: true, problem: null, protocolVersion: '2025-11-25' });
  expect(stepsOf(diagnosis)).toBe(
    `address connection ${transport === 'stdio' ? '' : 'authorization '}protocol listing`,
  );
  expect(working(diagnosis)).toEqual(['2025-11-25']);

  // The tester and a sync must see the same tools, or each would hold back the other's.
  expect(await server.patch({ enabled: true })).toMatchObject({ transport, lastError: '' });
  const { discoveredTools, heldTools } = await server.sync();
  expect([discoveredTools.length >= 13, heldTools]).toEqual([true, []]);
  expect((await server.get('/tools')).tools.flatMap(({ warnings }) => warnings)).toMatchObject([
    { reason: 'needs-tasks' },
  ]);

  expect((await server.call('echo', { message: '你好' })).result.content[0].text).toBe(
    'Echo: 你好',
  );
  expect((await server.call('get-tiny-image')).result.content[1].type).toBe('image');
  expect((await server.call('get-sum', { a: 'x' })).status).toBe('error');
  const structured = await server.call('get-structured-content', { location: 'Chicago' });
  expect(structured.outputCheck).toEqual({ matches: true, problem: null });
  expect(await answerQuestion(server, 'trigger-elicitation-request', { name: 'Tester' })).toContain(
    'Tester',
  );

  const long = await server.call(
    'trigger-long-running-operation',
    { duration: 100, steps: 1000 },
    { wait: false },
  );
  await expect
    .poll(async () => (await server.get(`/calls/${long.id}`)).progress)
    .toMatchObject({ total: 1000 });
  expect(await server.post(`/calls/${long.id}/cancel`)).toMatchObject({
    status: 'uncertain',
    problem: { code: 'call_cancelled' },
  });

  const [{ uri }] = (await server.get('/resources')).items;
  expect((await server.post('/resources/read', { uri })).contents[0].uri).toBe(uri);
  expect((await server.get('/resource-templates')).items[0].uriTemplate).toContain('{');
  expect((await server.get('/prompts')).items.map(({ name }) => name)).toContain('args-prompt');
  const prompt = await server.post('/prompts/get', {
    name: 'args-prompt',
    arguments: { city: 'Oslo' },
  });
  expect(prompt.messages[0].content.text).toContain('Oslo');
  expect((await server.post('/resources/read', { uri: 'demo://none' })).error.details.problem).toBe(
    'server_error',
  );

  const log = (await server.get('/connection/log')).entries.map(({ summary }) => summary);
  expect(log.filter((summary) => summary === 'notifications/cancelled')).toHaveLength(1);
});

test.for([
  ['http', 'sse', 'wants_http'],
  ['sse', 'http', 'wants_sse'],
])(
  'a server on %s that is asked over %s says which to choose',
  async ([served, transport, code]) => {
    const server = await addServer(admin, { ...(await startEverything(served)).fields, transport });
    expect((await server.diagnose()).problem.code).toBe(code);
  },
);

test.for(['http', 'sse'])(
  'a server that is killed during a call over %s leaves it uncertain',
  async (transport) => {
    const { fields, stop } = await startEverything(transport);
    const server = await addServer(admin, fields);
    const { id } = await server.call(
      'trigger-long-running-operation',
      { duration: 100, steps: 1000 },
      { wait: false },
    );
    await expect.poll(async () => (await server.get(`/calls/${id}`)).progress).not.toBeNull();
    await stop('SIGKILL');
    await expect
      .poll(() => server.get(`/calls/${id}`))
      .toMatchObject({ status: 'uncertain', problem: { code: 'connection_lost' } });
    expect((await server.get('/connection')).state).toBe('disconnected');
  },
);

const overHttp = async (options) => ({
  url: (await listen(toNodeHandler(createMcpHandler(statelessServer, options)))).url,
});
const overStdio = () => ({
  command: process.execPath,
  args: [join(projectFolder, 'tests/mcp-servers/stateless-program.mjs')],
});

test.for([
  ['beside the handshake', () => overHttp(), ['2026-07-28', '2025-11-25']],
  ['alone', () => overHttp({ legacy: 'reject' }), ['2026-07-28']],
  ['over stdio', overStdio, ['2026-07-28']],
])('revision 2026-07-28 works %s', async ([, start, versions]) => {
  const server = await addServer(admin, await start());
  expect(working(await server.diagnose())).toEqual(versions);
  expect(await server.sync()).toMatchObject({ protocolVersion: '2026-07-28', lastError: '' });
  expect(await server.call('where', { region: 'north' })).toMatchObject({
    status: 'success',
    outputCheck: { matches: true },
  });
  expect(await answerQuestion(server, 'greet', { name: 'Tester' })).toContain('Hello, Tester');

  const older = await server.diagnose('?generation=handshake');
  expect(older.problem?.code ?? older.protocolVersion).toBe(versions[1] ?? 'version_unsupported');
  expect((await server.get()).protocolVersion).toBe('2026-07-28');
});
