import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ADMIN_TOKEN, callersOf, clientOf, SUBMISSIONS } from '#tests/helpers/client.js';
import { LAUNCHER, runNode, startServing } from '#tests/helpers/commands.js';
import { projectFolder, temporaryFolder } from '#tests/helpers/folders.js';
import { skillFolder } from '#tests/helpers/skills.js';

const serveArgs = (folder, port = '0') => [LAUNCHER, 'serve', '--data', folder, '--port', port];

test('the sign-in link signs the owner in once, and SIGTERM stops the server cleanly', async () => {
  const folder = join(temporaryFolder(), 'my skills 技能');
  const unused = join(temporaryFolder(), 'unused');
  const env = { SKILLDESK_DATA: unused, SKILLDESK_PORT: 'overruled by the flag' };
  const { url, code, stop } = await startServing(serveArgs(folder), { env });
  const redeem = () => clientOf(url).post('/auth/v1/sign-in-link', { code });

  const { token } = (await redeem()).body;
  expect((await clientOf(url, token).get('/api/v1/me')).body.isDefault).toBe(true);
  expect((await redeem()).body.error.code).toBe('sign_in_link_invalid');
  expect((await clientOf(url, ADMIN_TOKEN).get('/api/v1/me')).status).toBe(401);

  const ended = await stop('SIGTERM');
  expect(ended).toMatchObject({ code: 0, stderr: '', stdout: expect.stringContaining(folder) });
  expect(readdirSync(folder).sort()).toEqual(['lock', 'logs', 'skilldesk.db']);
  expect(existsSync(unused)).toBe(false);
});

test('owner-link signs the owner in to a running server, and says when there is none', async () => {
  const folder = temporaryFolder();
  const { url, code: first, stop } = await startServing(serveArgs(folder));
  const ownerLink = (...flags) => runNode([LAUNCHER, 'owner-link', '--data', folder, ...flags]);
  const redeem = (code) => clientOf(url).post('/auth/v1/sign-in-link', { code });

  const [address, code] = JSON.parse((await ownerLink('--json')).stdout).url.split(
    '/#/sign-in?code=',
  );
  expect([address, (await redeem(first)).status]).toEqual([url, 401]);
  const { token } = (await redeem(code)).body;
  expect((await clientOf(url, token).get('/api/v1/me')).body.isDefault).toBe(true);

  await stop('SIGKILL');
  expect(await ownerLink()).toMatchObject({
    stdout: '',
    stderr: expect.stringContaining('No Skilldesk is running'),
  });
});

test(
  'configured by variables, it keeps an answered push through SIGKILL',
  { tags: 'long' },
  async () => {
    const folder = temporaryFolder();
    const env = { SKILLDESK_DATA: folder, SKILLDESK_PORT: '0', SKILLDESK_ADMIN_TOKEN: ADMIN_TOKEN };
    const first = await startServing([LAUNCHER, 'serve'], { env });
    const key = await callersOf(first.url).newKey();
    const { body: pushed } = await key.push(skillFolder('kept'));
    await first.stop('SIGKILL');
    expect(readdirSync(folder)).toContain('skilldesk.db');

    const second = await startServing([LAUNCHER, 'serve'], { env });
    const { body } = await clientOf(second.url, key.token).get(`${SUBMISSIONS}/${pushed.id}`);
    expect(body.items).toMatchObject([{ name: 'kept', status: 'pending' }]);
    expect(await second.stop('SIGINT')).toMatchObject({ code: 0, stderr: '' });
  },
);

test('a second server on a folder is told who holds it', async () => {
  const folder = temporaryFolder();
  const first = await startServing(serveArgs(folder));
  const { code, stderr } = await runNode(serveArgs(folder));

  expect(stderr).toContain(`in use by skilldesk serve (process ${first.pid})`);
  expect(code).toBe(1);
  expect((await clientOf(first.url).get('/healthz')).status).toBe(200);
});

test('a taken port is named, from the flag or the variable', async () => {
  const other = createServer().listen(0, '127.0.0.1');
  await once(other, 'listening');
  onTestFinished(() => void other.close());
  const port = String(other.address().port);
  const env = { SKILLDESK_DATA: temporaryFolder(), SKILLDESK_PORT: port };

  const refusal = { code: 1, stdout: '', stderr: expect.stringContaining(`using port ${port}.`) };
  expect(await runNode(serveArgs(temporaryFolder(), port))).toEqual(refusal);
  expect(await runNode([LAUNCHER, 'serve'], { env })).toEqual(refusal);
});

test('a file in place of the data folder is named and left alone', async () => {
  const file = join(temporaryFolder(), 'notes.txt');
  writeFileSync(file, 'mine');
  const { code, stderr } = await runNode(serveArgs(file));

  expect(stderr).toContain(`The data folder ${file} cannot be opened`);
  expect([code, readFileSync(file, 'utf8')]).toEqual([1, 'mine']);
});

test.for([
  [['serve', '--port', 'http'], {}, 2, 'from 0 to 65535, not "http"'],
  [['serve', '--port', '65536'], {}, 2, 'not "65536"'],
  [['serve'], { SKILLDESK_PORT: '-1' }, 2, 'not "-1"'],
  [['serve', '--data', ''], {}, 2, 'must name a folder'],
  [['serve', '--prot', '1'], {}, 2, 'Did you mean --port?'],
  [['sevre'], {}, 2, "unknown command 'sevre'"],
  [[], {}, 2, 'Usage: skilldesk'],
  [['serve'], { SKILLDESK_ADMIN_TOKEN: 'short' }, 1, '32 characters or more'],
])('%j with %j exits with %i and creates nothing', async ([args, variables, code, cause]) => {
  const cwd = temporaryFolder();
  const env = { SKILLDESK_DATA: 'data', SKILLDESK_PORT: '0', ...variables };
  const ended = await runNode([LAUNCHER, ...args], { env, cwd });

  expect(ended).toEqual({ code, stdout: '', stderr: expect.stringContaining(cause) });
  expect(readdirSync(cwd)).toEqual([]);
});

test('--version and --help answer on stdout', async () => {
  const { version } = JSON.parse(readFileSync(join(projectFolder, 'package.json')));
  const answer = (stdout) => ({ code: 0, stdout, stderr: '' });

  expect(await runNode([LAUNCHER, '--version'])).toEqual(answer(`${version}\n`));
  expect(await runNode([LAUNCHER, '--help'])).toEqual(answer(expect.stringContaining('serve')));
  expect(await runNode([LAUNCHER, 'serve', '--help'])).toEqual(
    answer(expect.stringMatching(/--data <folder>.*--port <number>/s)),
  );
});
