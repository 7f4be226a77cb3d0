import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import { expect, test } from 'vitest';
import { CLIENTS } from '#shared/mcp/config/schemas.ts';
import { addServer, programOf, SERVERS } from '#tests/helpers/mcp.js';
import { startConversation } from '#tests/helpers/playground.js';
import { startRegistry } from '#tests/helpers/registry.js';
import { addPerson } from '#tests/helpers/team.js';
import { textResult, toolNamed } from '#tests/mcp-servers/answers.js';
import { serveWithOauth } from '#tests/mcp-servers/oauth.js';
import { serveScripted } from '#tests/mcp-servers/scripted.js';

/** Has a registry, and resolves `everything()` to all that it answers, logs and stores. */
async function watchedRegistry() {
  const seen = [];
  const registry = await startRegistry({
    log: pino({ level: 'trace' }, { write: (line) => seen.push(line) }),
  });
  const { admin, folder } = registry;
  async function everything() {
    const paths = [
      SERVERS,
      '/api/v1/mcp-servers',
      '/admin/v1/audit',
      '/admin/v1/audit/export',
      '/admin/v1/jobs',
    ];
    paths.push(...CLIENTS.map((client) => `/api/v1/mcp-servers/export?client=${client}`));
    for (const { id } of (await admin.get(SERVERS)).body.data) {
      const calls = (await admin.get(`${SERVERS}/${id}/calls`)).body.data.map(
        (call) => `calls/${call.id}`,
      );
      paths.push(
        ...['connection', 'connection/log', 'tools', 'review', ...calls].map(
          (rest) => `${SERVERS}/${id}/${rest}`,
        ),
      );
    }
    for (const path of paths) {
      const { status, body } = await admin.get(path);
      expect(status, path).toBe(200);
      seen.push(Buffer.isBuffer(body) ? String(body) : JSON.stringify(body));
    }
    const stored = readdirSync(folder).filter((name) => name.startsWith('skilldesk.db'));
    return [...seen, ...stored.map((name) => readFileSync(join(folder, name), 'latin1'))].join(
      '\n',
    );
  }
  return { ...registry, everything };
}

test('no secret comes back, even from a server that repeats all it is sent', async () => {
  const { admin, everything } = await watchedRegistry();
  const echo = ({ request }) =>
    `${request.url} ${JSON.stringify(request.headers)} ${request.headers.authorization.slice(7)}`;
  const { url, answers, received } = await serveScripted({
    'tools/list': (_params, exchange) => ({
      tools: [toolNamed('echo', { description: echo(exchange) })],
    }),
    'tools/call': (_params, exchange) => textResult(echo(exchange)),
  });
  const headers = { Authorization: 'Bearer MARKER-one', 'X-Custom': 'MARKER"two' };
  const remote = await addServer(admin, {
    url: `${url}?team=a&api_key=MARKER-three`,
    headers,
    oauthClientSecret: 'MARKER-four',
  });
  const { fields } = programOf('plain');
  const args = [
    ...fields.args,
    '--token',
    'MARKER-five',
    'postgres://app:MARKER-six@db/app',
    '--header',
    'Authorization: Bearer MARKER-seven',
  ];
  const local = await addServer(admin, {
    ...fields,
    args,
    env: { DATABASE: 'postgres://app:MARKER-eight@db', PIN_KEY: 'MARKER' },
  });
  for (const server of [remote, local]) {
    expect((await server.call('echo', { text: 'plain' })).status).toBe('success');
    await server.patch({ enabled: true });
  }
  answers.gate = (request, response) => response.writeHead(401).end(echo({ request }));
  expect((await remote.sync()).lastError).toContain('api_key=********');

  expect(received[0]).toMatchObject({
    url: '/mcp?team=a&api_key=MARKER-three',
    headers: { 'x-custom': 'MARKER"two' },
  });
  expect(await remote.get()).toMatchObject({
    url: `${url}?team=a&api_key=********`,
    headers: { Authorization: 'Bearer ********', 'X-Custom': '********' },
  });
  expect((await everything()).match(/.{0,80}MARKER.{0,20}/g)).toBeNull();
});

test('a mask keeps its secret, unless the address changes or the key file is lost', async () => {
  const { admin, folder } = await startRegistry();
  const [first, second] = [await serveScripted(), await serveScripted()];
  const server = await addServer(admin, { url: first.url, headers: { 'X-Key': 'first-secret' } });
  const { headers } = await server.get();

  await server.patch({ url: first.url, headers: { ...headers, 'X-Team': 'docs' } });
  await server.sync();
  expect(first.received[0].headers).toMatchObject({ 'x-key': 'first-secret', 'x-team': 'docs' });
  for (const changes of [
    { url: second.url },
    { url: second.url, headers },
    { headers: { Renamed: '********' } },
  ]) {
    expect((await server.patch(changes)).error.code).toBe('mcp_secrets_needed');
  }

  rmSync(join(folder, 'secret.key'));
  expect((await server.sync()).lastProblem.code).toBe('secret_unreadable');
  await server.patch({ url: second.url, headers: { 'X-Key': 'second-secret' } });
  await server.sync();
  expect(second.received[0].headers['x-key']).toBe('second-secret');
});

/** Does what the browser would, and resolves to Skilldesk's callback and to where that leads. */
async function signIn(server, change = () => undefined) {
  const follow = async (url) => (await fetch(url, { redirect: 'manual' })).headers.get('location');
  const callback = new URL(await follow((await server.post('/sign-in')).authorizationUrl));
  change(callback.searchParams);
  return { page: await follow(callback), again: () => follow(callback) };
}

test('OAuth: sign in, renew once for all who need it, sign out', async () => {
  const [{ admin, everything }, provider] = [await watchedRegistry(), await serveWithOauth()];
  provider.answers['tools/call'] = (_params, { request }) =>
    textResult(request.headers.authorization);
  const server = await addServer(admin, { url: provider.url });
  expect((await server.diagnose()).problem.code).toBe('sign_in_needed');

  expect(
    (await signIn(server, (query) => query.set('iss', 'https://other.example'))).page,
  ).toContain('another+provider');
  expect((await signIn(server, (query) => query.set('code', 'wrong'))).page).toContain(
    'invalid_grant',
  );
  const { page, again } = await signIn(server);
  expect([page, await again()]).toEqual([
    '/#/mcp-signed-in?',
    expect.stringContaining('mcp_sign_in_unknown'),
  ]);
  expect(await server.sync()).toMatchObject({ signedIn: true, lastError: '' });

  provider.access = 'expired';
  const [synced, call] = await Promise.all([server.sync(), server.call('echo')]);
  expect([synced.lastError, call.result]).toEqual(['', textResult('Bearer ********')]);
  expect(provider.grants).toEqual(['authorization_code', 'refresh_token']);
  const all = await everything();
  expect(provider.issued.filter((token) => all.includes(token))).toEqual([]);

  Object.assign(provider, { access: 'expired', refresh: 'revoked' });
  expect((await server.sync()).lastProblem.code).toBe('sign_in_needed');
  await admin.delete(`${server.path}/sign-in`);
  expect((await server.get()).signedIn).toBe(false);
  const { data: entries } = (await admin.get(`/admin/v1/audit?targetId=${server.id}`)).body;
  expect(entries.map(({ action }) => action)).toEqual(
    expect.arrayContaining(['mcp.sign-in', 'mcp.sign-out']),
  );
});

test.for([
  [{}, false],
  [{ metadata: 'openid-configuration' }, false],
  [{ namesItself: false }, true],
])(
  'OAuth: with the provider %j, an answer without iss signs in: %s',
  async ([options, signedIn]) => {
    const [{ admin }, provider] = [await startRegistry(), await serveWithOauth(options)];
    const server = await addServer(admin, { url: provider.url, oauthScopes: ['read', 'write'] });
    const { authorizationUrl } = await server.post('/sign-in');
    expect(new URL(authorizationUrl).searchParams.get('scope')).toBe('read write');

    const { page } = await signIn(server, (query) => query.delete('iss'));
    expect([(await server.get()).signedIn, provider.grants.length > 0]).toEqual([
      signedIn,
      signedIn,
    ]);
    expect(page.includes('sign_in_no_issuer')).toBe(!signedIn);
  },
);

test('OAuth: an admin’s sign-in is a credential that members do not use', async () => {
  const [registry, provider] = [await startRegistry(), await serveWithOauth()];
  const server = await addServer(registry.admin, { url: provider.url, toolRefreshIntervalMs: 0 });
  await server.patch({ enabled: true });
  const talk = await startConversation(await addPerson(registry));
  expect((await talk.get()).withheldServers).toEqual([]);
  await signIn(server);
  expect(await talk.get()).toMatchObject({
    servers: [],
    withheldServers: [{ withheld: 'credentials' }],
  });
});

test('OAuth: a provider that registers no clients takes a client ID, and tokens stay with their address', async () => {
  const [{ admin }, provider, elsewhere] = [
    await startRegistry(),
    await serveWithOauth({ registers: false }),
    await serveScripted(),
  ];
  const server = await addServer(admin, { url: provider.url });
  expect((await server.post('/sign-in')).error.message).toContain('enter a client ID');
  await server.patch({ oauthClientId: 'ours' });
  await signIn(server);
  expect((await server.sync()).lastError).toBe('');

  expect((await server.patch({ url: elsewhere.url })).signedIn).toBe(false);
  await server.sync();
  expect(elsewhere.received[0].headers).not.toHaveProperty('authorization');
});
