import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { makeCertificate } from '#tests/helpers/certificate.js';
import { addServer, stepsOf } from '#tests/helpers/mcp.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { flood, toolNamed, USUAL_ANSWERS } from '#tests/mcp-servers/answers.js';
import { serveScripted } from '#tests/mcp-servers/scripted.js';

const { admin } = await shareRegistry();
const always = (status, body, headers) => ({
  gate: (_request, response) => response.writeHead(status, headers).end(body),
});
const [HTML, JSON_TYPE] = [{ 'content-type': 'text/html' }, { 'content-type': 'application/json' }];
const [AUTHORIZATION, PROTOCOL, LISTING] = [
  'authorization!',
  'authorization protocol!',
  'authorization protocol listing!',
];
const nested = (levels) => (levels === 0 ? {} : { inner: nested(levels - 1) });
const QUICK = { connectTimeoutMs: 1000 };

test('a server with resources need not have templates', async () => {
  const { url } = await serveScripted({
    initialize: () => ({ ...USUAL_ANSWERS.initialize(), capabilities: { resources: {} } }),
  });
  const server = await addServer(admin, { url });
  expect(await server.get('/resource-templates')).toMatchObject({ items: [] });
  expect((await server.get('/resources')).error.message).toContain('Method not found');
});

test.for([
  ['answers 401', always(401), 'credential_needed', AUTHORIZATION],
  [
    'refuses the token',
    always(401),
    'credential_refused',
    AUTHORIZATION,
    { headers: { Authorization: 'Bearer old' } },
  ],
  ['answers 403', always(403, 'Host not allowed'), 'forbidden', AUTHORIZATION],
  ['sends HTML', always(200, '<html>Welcome</html>', HTML), 'web_page', PROTOCOL],
  ['has nothing at the path', always(404, '<html>', HTML), 'no_endpoint', PROTOCOL],
  ['is behind a broken proxy', always(502, '<html>', HTML), 'http_error', PROTOCOL],
  ['sends other JSON', always(200, '{"status":"up"}', JSON_TYPE), 'not_mcp', PROTOCOL],
  ['sends broken JSON', always(200, '{"jsonrpc', JSON_TYPE), 'not_json', PROTOCOL],
  ['sends plain text', always(200, 'ok', { 'content-type': 'text/plain' }), 'not_mcp', PROTOCOL],
  ['hangs', { gate: () => true }, 'timeout', 'protocol!', QUICK],
  ['hangs up', { gate: (request) => request.socket.destroy() }, 'connection_lost', 'protocol!'],
  [
    'speaks an unknown revision',
    {
      initialize: () => ({
        protocolVersion: '1999-01-01',
        capabilities: {},
        serverInfo: { name: 'a', version: '1' },
      }),
    },
    'version_unsupported',
    PROTOCOL,
  ],
  ['hangs when asked for tools', { 'tools/list': () => undefined }, 'timeout', LISTING, QUICK],
  [
    'fails when asked for tools',
    { 'tools/list': () => ({ error: { code: -32603, message: 'No database' } }) },
    'server_error',
    LISTING,
  ],
  ['lists something else', { 'tools/list': () => ({ tools: 'many' }) }, 'list_missing', LISTING],
  [
    'nests without end',
    { 'tools/list': () => ({ tools: [toolNamed('deep', nested(2000))] }) },
    'too_deep',
    LISTING,
  ],
  [
    'pages without end',
    { 'tools/list': ({ cursor = 0 }) => ({ tools: [], nextCursor: String(Number(cursor) + 1) }) },
    'endless_list',
    LISTING,
  ],
])('a server that %s', async ([, answers, code, steps, fields]) => {
  const server = await addServer(admin, { url: (await serveScripted(answers)).url, ...fields });
  const diagnosis = await server.diagnose();
  expect([diagnosis.problem.code, stepsOf(diagnosis)]).toEqual([
    code,
    `address connection ${steps}`,
  ]);
  expect((await server.get()).lastError).toBe(
    `${diagnosis.problem.cause} ${diagnosis.problem.fix}`,
  );
});

test('a closed port, plain http at an https address, and a self-signed certificate', async () => {
  const { certificateFile, keyFile } = makeCertificate();
  const tls = { cert: readFileSync(certificateFile), key: readFileSync(keyFile) };
  const [plain, selfSigned, closed] = [
    await serveScripted(),
    await serveScripted({ tls }),
    await serveScripted(),
  ];
  closed.close();
  for (const [url, ...expected] of [
    [closed.url, 'refused', 'address connection!'],
    [plain.url.replace('http', 'https'), 'tls_absent', 'address connection tls!'],
    [selfSigned.url, 'tls_untrusted', 'address connection tls!'],
  ]) {
    const diagnosis = await (await addServer(admin, { url })).diagnose();
    expect([diagnosis.problem.code, stepsOf(diagnosis)]).toEqual(expected);
  }
});

test('a redirect is followed within the origin, and takes no credential out of it', async () => {
  const elsewhere = await serveScripted();
  const redirecting = (location) =>
    serveScripted({
      gate: ({ url }, response) => url === '/mcp' && response.writeHead(307, { location }).end(),
    });
  const diagnose = async (location) =>
    (
      await addServer(admin, { url: (await redirecting(location)).url, headers: { 'X-Key': 'k' } })
    ).diagnose();
  expect((await diagnose('/mcp/')).ok).toBe(true);
  expect((await diagnose(elsewhere.url)).problem).toMatchObject({
    code: 'redirected',
    values: { location: elsewhere.url },
  });
  expect(elsewhere.received).toEqual([]);
});

test.for(['application/json', 'text/event-stream'])(
  '100 MB of %s is not read to its end',
  async (type) => {
    let sending;
    const { url } = await serveScripted({
      'tools/list': (_params, { response }) =>
        void (sending = flood(response.writeHead(200, { 'content-type': type }))),
    });
    expect((await (await addServer(admin, { url })).sync()).lastProblem.code).toBe('too_large');
    expect(await sending).toBeLessThan(50);
  },
);

test('a server that ignores what it does not know still works', async () => {
  const server = await addServer(admin, {
    url: (await serveScripted({ 'server/discover': () => undefined })).url,
  });
  expect(await server.diagnose()).toMatchObject({
    ok: true,
    generations: [{ works: false }, { works: true }],
  });
});

test('every page is followed, and a repeated cursor ends the list with a warning', async () => {
  const scripted = await serveScripted({
    'tools/list': ({ cursor = '0' }) => ({
      tools: [toolNamed(`t${cursor}`)],
      nextCursor: cursor === '59' ? null : String(Number(cursor) + 1),
    }),
  });
  const server = await addServer(admin, { url: scripted.url });
  expect(await server.sync()).toMatchObject({ discoveredTools: { length: 60 }, warnings: [] });

  scripted.answers['tools/list'] = () => ({
    tools: [toolNamed('same'), { description: 'No name' }],
    nextCursor: 'again',
  });
  expect(await server.sync()).toMatchObject({
    discoveredTools: [{ name: 'same' }],
    lastError: '',
    warnings: [{ code: 'cursor_repeated', values: { page: 2 } }, { code: 'tools_unnamed' }],
  });
});

test('a failed sync keeps the last good snapshot, and the next good one clears the cause', async () => {
  const { url, answers } = await serveScripted();
  const server = await addServer(admin, { url });
  const { discoveredTools, protocolVersion, lastSyncedAt } = await server.sync();
  expect([discoveredTools, protocolVersion]).toEqual([[toolNamed('echo')], '2025-06-18']);

  Object.assign(answers, always(503, 'Down for repairs'));
  expect(await server.sync()).toMatchObject({
    discoveredTools,
    protocolVersion,
    lastSyncedAt,
    lastError: expect.stringContaining('503. Down for repairs'),
  });
  delete answers.gate;
  expect(await server.sync()).toMatchObject({ lastError: '', lastProblem: null });
});
