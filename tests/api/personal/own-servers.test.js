import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Vault } from '#core/platform/vault/vault.ts';
import { countOf, runSql } from '#tests/helpers/database.js';
import { addServer, programOf, SERVERS, stepsOf } from '#tests/helpers/mcp.js';
import { addOwn, addTeam, allowHosts, bodyOf, copyOwn, OWN } from '#tests/helpers/own-library.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { outcomeOf, uniqueName } from '#tests/helpers/review.js';
import { toolNamed } from '#tests/mcp-servers/answers.js';
import { serveWithOauth } from '#tests/mcp-servers/oauth.js';
import { listen, serveScripted } from '#tests/mcp-servers/scripted.js';

const registry = await shareRegistry();
const { admin, folder } = registry;
const { author, colleague } = await addTeam(registry);

const add = (fields, client = author) =>
  addOwn(client, 'servers', { name: uniqueName(), ...fields });
const sync = ({ path }, client = author) => bodyOf(client.post(`${path}/sync`));
const call = ({ path }, client, text = 'hi') =>
  client.post(`${path}/calls`, { tool: 'echo', arguments: { text }, confirmed: true, wait: true });

/** A loopback server that was not allowed, and counts who came all the same. */
async function forbiddenServer() {
  const reached = [];
  return {
    reached,
    ...(await listen((request, response) => response.end(reached.push(request.url).toString()))),
  };
}

test('a server in a library is HTTP only, even the owner’s', async () => {
  const { fields, started } = programOf('plain');
  const server = await add({}, admin);
  for (const sent of [fields, { transport: 'stdio' }, { toolRefreshIntervalMs: 10_000 }]) {
    expect(
      (await admin.post(OWN.servers, { name: 'Program', url: server.url, ...sent })).status,
    ).toBe(400);
    expect((await admin.patch(server.path, sent)).status).toBe(400);
  }
  const { id } = await bodyOf(
    admin.post(SERVERS, { name: 'Program', ...fields, toolRefreshIntervalMs: 0 }),
  );
  await admin.patch(`${SERVERS}/${id}`, { enabled: true });
  expect(outcomeOf(await author.post(`${OWN.servers}/copy`, { sourceId: id }))).toEqual([
    409,
    'copy_is_program',
  ]);
  expect(started()).toEqual([]);
});

test('it starts disabled, and has the catalog’s masks, snapshot, review and tester', async () => {
  const scripted = await serveScripted();
  await allowHosts(admin, scripted);
  const server = await add({
    url: scripted.url,
    headers: { Authorization: 'Bearer own-secret-1' },
  });
  expect(server).toMatchObject({ enabled: false, headers: { Authorization: 'Bearer ********' } });
  expect(JSON.stringify(runSql(folder, 'select * from user_mcp_servers'))).not.toContain(
    'own-secret-1',
  );
  expect(await sync(server)).toMatchObject({
    discoveredTools: [{ name: 'echo' }],
    protocolVersion: '2025-06-18',
    lastError: '',
  });
  await author.patch(server.path, { enabled: true, headers: server.headers });
  expect((await call(server, author, 'own-secret-1')).body.result.content[0].text).toBe('********');
  expect(scripted.sent('tools/call')[0].headers.authorization).toBe('Bearer own-secret-1');

  scripted.answers['tools/list'] = () => ({ tools: [toolNamed('other')] });
  expect((await sync(server)).heldTools).toHaveLength(2);
  const { digest } = await bodyOf(author.get(`${server.path}/review`));
  expect((await author.post(`${server.path}/accept`, { digest })).body.heldTools).toEqual([]);
  const moved = await author.patch(server.path, { url: `${scripted.origin}/other` });
  expect(outcomeOf(moved)).toEqual([400, 'mcp_secrets_needed']);

  await author.delete(server.path);
  expect(countOf(folder, 'tool_execution_record')).toBe(0);
});

test('a loopback address is not reached, however it is written, until an admin allows it', async () => {
  const scripted = await serveScripted();
  const { port } = new URL(scripted.url);
  await allowHosts(admin);
  for (const host of ['127.0.0.1', 'localhost', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]']) {
    const server = await add({ url: `http://${host}:${port}/mcp` });
    const { diagnosis } = await bodyOf(author.post(`${server.path}/connection`));
    expect([stepsOf(diagnosis), diagnosis.problem.code], host).toEqual([
      'address!',
      'address_private',
    ]);
    expect((await author.post(`${server.path}/sign-in`)).body.error.details.problem).toBe(
      'address_private',
    );
  }
  expect(scripted.received).toEqual([]);

  await allowHosts(admin, scripted);
  const server = await add({ url: `http://localhost:${port}/mcp` });
  expect((await call(server, author)).body.status).toBe('success');
  await allowHosts(admin);
  expect((await call(server, author)).body).toMatchObject({
    status: 'error',
    problem: { code: 'address_private' },
  });
  expect(scripted.sent('tools/call')).toHaveLength(1);
});

test.for([302, 307])('a %i from an allowed host leads nowhere else', async (status) => {
  const other = await forbiddenServer();
  const first = await listen((_request, response) =>
    response.writeHead(status, { location: other.url }).end(),
  );
  await allowHosts(admin, first);
  expect((await sync(await add({ url: first.url }))).lastProblem.code).toBe('redirected');
  expect(other.reached).toEqual([]);
});

test('an allowed host cannot send a sign-in to one that is not', async () => {
  const other = await forbiddenServer();
  const challenge = { 'www-authenticate': `Bearer resource_metadata="${other.origin}/metadata"` };
  const first = await listen((_request, response) => response.writeHead(401, challenge).end());
  await allowHosts(admin, first);
  expect((await author.post(`${(await add({ url: first.url })).path}/sign-in`)).status).toBe(502);
  expect(other.reached).toEqual([]);
});

test('a member signs in with OAuth', async () => {
  const provider = await serveWithOauth();
  await allowHosts(admin, provider);
  const server = await add({ url: provider.url });
  await fetch((await bodyOf(author.post(`${server.path}/sign-in`))).authorizationUrl);
  expect(await sync(server)).toMatchObject({ signedIn: true, lastError: '' });
});

test('a copy has none of the catalog’s credentials, and asks again when its address moves', async () => {
  const scripted = await serveScripted();
  await allowHosts(admin, scripted);
  const secrets = (path) => ({
    url: `${scripted.origin}${path}?key=team-key-1`,
    headers: { Authorization: 'Bearer team-token-1' },
  });
  const source = await addServer(admin, {
    name: 'Wiki',
    ...secrets('/mcp'),
    toolRefreshIntervalMs: 0,
  });
  await source.patch({ enabled: true });
  const copy = await copyOwn(author, 'servers', source);
  expect(copy).toMatchObject({ enabled: false, missingValues: ['YOUR_SECRET', 'YOUR_TOKEN'] });
  expect((await sync(copy)).lastProblem.code).toBe('values_missing');
  await author.patch(copy.path, { values: { YOUR_SECRET: 'my-key-1', YOUR_TOKEN: 'my-token-1' } });

  async function updateAfter(changes) {
    await source.patch(changes);
    const { digest, replacesEdits } = await bodyOf(author.get(`${copy.path}/source-update`));
    return {
      replacesEdits,
      ...(await bodyOf(author.post(`${copy.path}/source-update`, { digest }))),
    };
  }
  expect(await updateAfter({ description: 'Ours' })).toMatchObject({
    description: 'Ours',
    missingValues: [],
    replacesEdits: false,
  });
  await sync(copy);
  expect(await updateAfter(secrets('/new'))).toMatchObject({
    missingValues: copy.missingValues,
    replacesEdits: true,
  });
  await sync(copy);
  const seen = new Set(
    scripted.received.map(({ url, headers }) => `${url} ${headers.authorization}`),
  );
  expect([...seen]).toEqual(['/mcp?key=my-key-1 Bearer my-token-1']);
});

test('in a workspace each keeps their own calls, and removal ends a call under way', async () => {
  const team = await addTeam(registry);
  const arrived = Promise.withResolvers();
  const scripted = await serveScripted();
  await allowHosts(admin, scripted);
  const server = await add({ url: scripted.url, workspaceId: team.workspaceId }, team.author);
  const { id } = await bodyOf(call(server, team.author));
  expect((await team.colleague.get(`${server.path}/calls`)).body.data).toEqual([]);
  expect((await team.colleague.get(`${server.path}/calls/${id}`)).status).toBe(404);

  scripted.answers['tools/call'] = () => void arrived.resolve();
  const waiting = call(server, team.colleague);
  await arrived.promise;
  await team.expel(team.colleague);
  expect(outcomeOf(await waiting)).toEqual([404, 'library_item_not_found']);
  expect((await team.author.get(`${server.path}/connection`)).body.state).toBe('connected');
});

test('neither prefix opens the other’s servers', async () => {
  const scripted = await serveScripted();
  await allowHosts(admin, scripted);
  const [listed, own] = [
    await addServer(admin, { url: scripted.url }),
    await add({ url: scripted.url }),
  ];
  await listed.patch({ enabled: true, toolRefreshIntervalMs: 0 });
  for (const [client, path] of [
    [author, `${OWN.servers}/${listed.id}`],
    [admin, `${SERVERS}/${own.id}`],
    [colleague, own.path],
  ]) {
    const answers = [
      ...['/sync', '/connection', '/sign-in'].map((rest) => client.post(path + rest)),
      call({ path }, client),
      client.patch(path, { enabled: true }),
      client.delete(path),
    ];
    expect(
      (await Promise.all(answers)).map(({ status }) => status),
      path,
    ).toEqual(Array(6).fill(404));
  }
  expect(scripted.sent('tools/call')).toEqual([]);
});

test('a server keeps its credentials when it is shared, and loses them when it is taken out', async () => {
  const { author: mover, workspaceId } = await addTeam(registry);
  const server = await add({ headers: { Authorization: 'Bearer token-1' } }, mover);
  const moveTo = async (to) =>
    (await mover.patch(server.path, { workspaceId: to })).body.missingValues;
  expect([await moveTo(workspaceId), await moveTo('')]).toEqual([[], ['YOUR_TOKEN']]);
  const [{ sealed }] = runSql(
    folder,
    'select sealed_target sealed from user_mcp_servers where id = ?',
    server.id,
  );
  expect(new Vault(join(folder, 'secret.key')).open(sealed)).not.toContain('token-1');
});

test('a copy has its source’s OAuth client, timeouts and tool lists, and follows their changes', async () => {
  const scripted = await serveScripted();
  await allowHosts(admin, scripted);
  const settings = {
    oauthClientId: 'desk',
    oauthScopes: ['read'],
    callTimeoutMs: 7000,
    excludeTools: ['wipe'],
  };
  const source = await bodyOf(
    admin.post(SERVERS, { name: uniqueName(), url: scripted.url, ...settings }),
  );
  await admin.patch(`${SERVERS}/${source.id}`, { enabled: true });
  const { path } = await copyOwn(author, 'servers', source);
  expect(await bodyOf(author.get(path))).toMatchObject(settings);

  await author.patch(path, { connectTimeoutMs: 9000 });
  const changes = { excludeTools: [], includeTools: ['echo'] };
  await admin.patch(`${SERVERS}/${source.id}`, changes);
  const { digest } = await bodyOf(author.get(`${path}/source-update`));
  await bodyOf(author.post(`${path}/source-update`, { digest }));
  expect(await bodyOf(author.get(path))).toMatchObject({
    ...settings,
    ...changes,
    connectTimeoutMs: 9000,
  });
});
