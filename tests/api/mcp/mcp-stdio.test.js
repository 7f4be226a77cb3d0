import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { temporaryFolder } from '#tests/helpers/folders.js';
import { addServer, programOf, SERVERS, stepsOf } from '#tests/helpers/mcp.js';
import { shareRegistry, startRegistry } from '#tests/helpers/registry.js';
import { outcomeOf } from '#tests/helpers/review.js';
import { addPerson } from '#tests/helpers/team.js';

const registry = await shareRegistry();
const { admin } = registry;
const API_KEY = 'k3y-of-the-test-program';

function setVariables(variables) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
}

test('a command runs only once it has been confirmed as it is shown', async () => {
  const { fields, started } = programOf('plain');
  const path = `${SERVERS}/${(await admin.post(SERVERS, { name: 'Unconfirmed', ...fields })).body.id}`;
  for (const route of ['sync', 'connection']) {
    expect(outcomeOf(await admin.post(`${path}/${route}`))).toEqual([
      409,
      'mcp_command_unconfirmed',
    ]);
  }
  expect(outcomeOf(await admin.post(`${path}/confirm-command`, { ...fields, args: [] }))).toEqual([
    409,
    'mcp_command_changed',
  ]);
  expect(started()).toEqual([]);

  await admin.post(`${path}/confirm-command`, fields);
  expect((await admin.post(`${path}/sync`)).body.lastError).toBe('');
  expect((await admin.patch(path, { ...fields, description: 'New' })).body.commandConfirmed).toBe(
    true,
  );
  expect(
    (await admin.patch(path, { env: { NODE_OPTIONS: '--trace-warnings' } })).body.commandConfirmed,
  ).toBe(false);
});

test('another admin can neither add, change nor run one', async () => {
  const { fields, started } = programOf('plain');
  const [other, server] = [await addPerson(registry, 'admin'), await addServer(admin, fields)];
  await server.patch({ enabled: true });
  const remote = await addServer(other, { url: registry.url });
  const [job] = (await admin.get(`/admin/v1/jobs?scopeKey=${server.id}`)).body.data;
  for (const [method, path, body] of [
    ['POST', SERVERS, { name: 'Mine', ...fields }],
    ['PATCH', remote.path, { transport: 'stdio', ...fields }],
    ['PATCH', server.path, { transport: 'http', url: registry.url }],
    ['DELETE', server.path],
    ['POST', `${server.path}/sync`],
    ['POST', `${server.path}/connection`],
    ['POST', `${server.path}/calls`, { tool: 'echo', confirmed: true }],
    ['GET', `${server.path}/calls`],
    ['GET', `${server.path}/resources`],
    ['POST', `${server.path}/prompts/get`, { name: 'a' }],
    ['POST', `/admin/v1/jobs/${job.id}/retry`],
  ]) {
    expect(outcomeOf(await other.call(method, path, body)), `${method} ${path}`).toEqual([
      403,
      'owner_required',
    ]);
  }
  const imported = await other.post(`${SERVERS}/import`, {
    text: JSON.stringify({ mine: fields }),
  });
  expect(imported.body.servers).toMatchObject([
    { outcome: 'invalid', checks: [{ reason: 'owner' }] },
  ]);
  expect(started()).toEqual([]);
});

test('it gets its own variables and none of Skilldesk’s, and no shell reads its arguments', async () => {
  setVariables({ CLOUD_PASSWORD: 'inherited' });
  const { fields } = programOf('plain');
  const server = await addServer(admin, {
    ...fields,
    args: [...fields.args, '; exit 7'],
    env: { API_KEY, LEVEL: 'debug' },
  });
  const seen = JSON.parse((await server.call('echo')).result.content[0].text);
  expect(seen).toMatchObject({ API_KEY: '********', LEVEL: 'debug', HOME: homedir() });
  expect(seen).not.toHaveProperty('CLOUD_PASSWORD');
});

test.skipIf(process.platform === 'win32')(
  'without a terminal, the PATH is that of the user’s shell',
  async () => {
    const folder = join(homedir(), 'tools');
    mkdirSync(folder);
    symlinkSync(process.execPath, join(folder, 'own-node'));
    writeFileSync(join(homedir(), '.profile'), 'echo Welcome\nPATH="$HOME/tools:$PATH"\n');
    const server = await addServer(admin, { ...programOf('plain').fields, command: 'own-node' });

    setVariables({ TERM: 'xterm', SHELL: '/bin/sh' });
    expect((await server.diagnose()).problem.code).toBe('command_missing');
    setVariables({ TERM: undefined });
    expect(await server.diagnose()).toMatchObject({
      ok: true,
      steps: { 0: { detail: join(folder, 'own-node') } },
    });
  },
);

test.for([
  ['crash', 'exited', 'protocol!', { exitCode: 3, stderr: 'Error: the key ******** is not valid' }],
  ['hang', 'timeout', 'protocol!', { exitCode: null }, { connectTimeoutMs: 2000 }],
  ['floods', 'too_large', 'protocol listing!', {}],
])(
  'a program that does "%s" is explained, and leaves no process',
  async ([mode, code, steps, told, more]) => {
    const { fields, alive, started } = programOf(mode);
    const diagnosis = await (
      await addServer(admin, { ...fields, env: { API_KEY }, ...more })
    ).diagnose();
    expect(diagnosis).toMatchObject({ ...told, problem: { code } });
    expect([stepsOf(diagnosis), started().length > 0, alive()]).toEqual([
      `address connection ${steps}`,
      true,
      [],
    ]);
  },
);

test('a missing program, one that cannot be run, and a missing folder', async () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'server.js'), '');
  for (const [fields, code] of [
    [{ command: 'npx -y no-such-server' }, 'command_missing'],
    [{ command: join(folder, 'server.js') }, 'command_not_executable'],
    [{ command: 'node', cwd: join(folder, 'gone') }, 'folder_missing'],
  ]) {
    const diagnosis = await (await addServer(admin, fields)).diagnose();
    expect([diagnosis.problem.code, stepsOf(diagnosis)]).toEqual([code, 'address!']);
  }
});

test('noise on stdout is a warning, and ending in a call leaves it uncertain', async () => {
  const noisy = await (await addServer(admin, programOf('noisy').fields)).diagnose();
  expect(noisy).toMatchObject({
    ok: true,
    warnings: [{ code: 'stdout_noise', values: { detail: 'Server started!' } }],
  });

  const server = await addServer(admin, programOf('dies').fields);
  expect(await server.call('echo')).toMatchObject({
    status: 'uncertain',
    problem: { code: 'exited' },
  });
  expect(await server.get('/connection')).toMatchObject({
    state: 'disconnected',
    diagnosis: { exitCode: 9 },
  });
});

test.for(['disconnecting', 'deleting', 'quitting'])(
  '%s ends a process tree that ignores SIGTERM',
  async (how) => {
    const own = await startRegistry();
    const { fields, alive } = programOf('stubborn');
    const server = await addServer(own.admin, fields);
    await server.call('echo');
    expect(alive()).toHaveLength(3);
    await (how === 'quitting'
      ? own.close()
      : own.admin.delete(server.path + (how === 'deleting' ? '' : '/connection')));
    await expect.poll(alive).toEqual([]);
  },
);
