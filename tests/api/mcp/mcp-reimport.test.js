import { homedir } from 'node:os';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { addServer, programOf, SERVERS } from '#tests/helpers/mcp.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { toolNamed } from '#tests/mcp-servers/answers.js';
import { serveScripted } from '#tests/mcp-servers/scripted.js';

const { admin } = await shareRegistry();
const importing = async (mcpServers, more) =>
  (await admin.post(`${SERVERS}/import`, { text: JSON.stringify({ mcpServers }), ...more })).body
    .servers;

test('the same server with a new token is updated only when that is asked for', async () => {
  const scripted = await serveScripted();
  const file = (token, more) => ({
    hub: {
      url: `${scripted.url}?key=${token}`,
      headers: { Authorization: `Bearer ${token}`, ...more },
    },
  });
  const [{ id }] = await importing(file('old-token', { 'X-Team': 'docs' }));
  async function sent() {
    await admin.post(`${SERVERS}/${id}/sync`);
    const { url, headers } = scripted.received.at(-1);
    return [url, headers.authorization, headers['x-team']];
  }

  for (const same of ['old-token', '${TOKEN}']) {
    expect(await importing(file(same))).toMatchObject([
      { id, outcome: 'exists', missingValues: [] },
    ]);
  }
  const offered = await importing(file('new-token'), { names: ['hub'] });
  expect(offered).toMatchObject([
    {
      id,
      outcome: 'changed',
      checks: [{ reason: 'changed', values: { names: 'url, Authorization' } }],
    },
  ]);
  await importing(file('new-token'), { update: ['hub'], dryRun: true });
  expect(await sent()).toEqual(['/mcp?key=old-token', 'Bearer old-token', 'docs']);

  const updated = await importing(file('new-token'), { update: ['hub'] });
  expect(updated[0].outcome).toBe('updated');
  expect(await sent()).toEqual(['/mcp?key=new-token', 'Bearer new-token', 'docs']);
  expect((await importing(file('new-token')))[0].outcome).toBe('exists');

  const { body: audit } = await admin.get(`/admin/v1/audit?targetId=${id}`);
  expect(audit.data.map(({ action }) => action)).toContain('mcp.update');
  expect(JSON.stringify([offered, updated, audit])).not.toMatch(/(?:old|new)-token/);
});

test('an update never sends the stored secrets to another host', async () => {
  const file = (secret) => ({
    moved: { url: 'https://${HOST}/mcp', headers: { 'X-Key': secret } },
  });
  await importing(file('hunter22'));
  const more = { update: ['moved'], values: { HOST: 'other.example' } };
  expect(await importing(file('${KEY}'), more)).toMatchObject([
    { name: 'moved 2', outcome: 'added', missingValues: ['KEY'] },
  ]);
});

test('servers that differ only in a secret each find their own, and a program is confirmed again', async () => {
  const entry = (TOKEN) => ({ mcpServers: { db: { command: 'db', env: { TOKEN } } } });
  const send = async (first, second, more) => {
    const text = JSON.stringify({ projects: { a: entry(first), b: entry(second) } });
    return (await admin.post(`${SERVERS}/import`, { text, ...more })).body.servers;
  };
  const [, { id }] = await send('one', 'two');
  await admin.post(`${SERVERS}/${id}/confirm-command`, { command: 'db', args: [] });
  expect(await send('two', 'one')).toMatchObject([
    { name: 'db 2', outcome: 'exists' },
    { name: 'db', outcome: 'exists' },
  ]);
  expect(await send('one', 'three', { update: ['db 2'] })).toMatchObject([
    { outcome: 'exists' },
    { id, outcome: 'updated' },
  ]);
  expect((await admin.get(`${SERVERS}/${id}`)).body.commandConfirmed).toBe(false);
});

test('an export, imported into the same catalog, changes nothing', async () => {
  const headers = { Authorization: 'Bearer hunter22' };
  const { id } = await addServer(admin, {
    name: 'Team Wiki',
    url: 'https://wiki.example/?key=hunter22',
    headers,
  });
  const { text } = (await admin.get(`${SERVERS}/export?client=vscode&id=${id}`)).body;
  expect((await admin.post(`${SERVERS}/import`, { text })).body.servers).toMatchObject([
    { id, name: 'Team Wiki', outcome: 'exists' },
  ]);
});

test('imported tool lists decide what members are offered', async () => {
  const tools = ['search', 'get', 'delete'].map((name) => toolNamed(name));
  const { url } = await serveScripted({ 'tools/list': () => ({ tools }) });
  const [{ id }] = await importing({
    listed: { url, includeTools: ['get', 'delete'], excludeTools: ['delete'] },
  });
  await admin.post(`${SERVERS}/${id}/sync`);
  await admin.patch(`${SERVERS}/${id}`, { enabled: true, toolRefreshIntervalMs: 0 });
  expect((await admin.get(`/api/v1/mcp-servers/${id}`)).body.tools).toMatchObject([
    { name: 'get' },
  ]);
});

test('a client’s own variable is filled in for a run here, or named as the cause', async () => {
  const { command, args } = programOf('plain').fields;
  const fields = { command, args: ['${workspaceFolder}${/}program.mjs', ...args.slice(1)] };
  const without = await addServer(admin, fields);
  expect((await without.sync()).lastProblem).toMatchObject({
    code: 'client_variable',
    values: { names: '${workspaceFolder}' },
  });
  const env = { DATA: '${userHome}/data' };
  const server = await addServer(admin, { ...fields, cwd: dirname(args[0]), env });
  const { result } = await server.call('echo');
  expect(JSON.parse(result.content[0].text).DATA).toBe(`${homedir()}/data`);
});
