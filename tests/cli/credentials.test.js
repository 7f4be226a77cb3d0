import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeCertificate } from '#tests/helpers/certificate.js';
import { SKILLDESK, startNode } from '#tests/helpers/commands.js';
import { newMachine } from '#tests/helpers/machine.js';
import { startReceiver } from '#tests/helpers/receiver.js';
import { shareRegistry, startRegistry } from '#tests/helpers/registry.js';
import { skillFolder } from '#tests/helpers/skills.js';
import { siteOf, startSharing } from '#tests/helpers/team.js';

const registry = await shareRegistry();
const { url, admin, newKey } = registry;
const DRY_RUN = ['push', '--dry-run'];
const settings = (fields) => ({ '.agent-skills.json': JSON.stringify(fields) });

/** Answers as a registry would, but knows no key. */
const startImpostor = () =>
  startReceiver(() => [200, JSON.stringify({ proof: 'a'.repeat(64), passwords: true })]);
const secretsSentTo = ({ requests }, key) =>
  requests.filter(({ headers, body }) =>
    JSON.stringify([headers, body]).includes(key.token.slice(7)),
  );

async function loggedIn(server = url) {
  const [machine, key] = [newMachine(), await newKey()];
  machine.write(skillFolder('notes'));
  expect(
    (await machine.run(['login', server, '--with-key'], { input: `${key.token}\r\n` })).code,
  ).toBe(0);
  return { ...machine, key };
}

test(
  'a flag goes before the environment, and that before the project, whose file may have a BOM',
  { tags: 'long' },
  async () => {
    const { run, write, folder } = await loggedIn();
    write({
      '.agent-skills.json': `\uFEFF${JSON.stringify({ server: url, skills: 'docs\\skills' })}\r\n`,
      ...skillFolder('elsewhere'),
      'docs/skills/SKILL.md': skillFolder('chosen')['chosen/SKILL.md'],
    });
    const pushed = async (args, env) =>
      (await run([...DRY_RUN, ...args], { env, cwd: join(folder, 'docs') })).stdout;
    const env = { AGENT_SKILLS_DIR: '../elsewhere' };
    expect([await pushed([]), await pushed([], env), await pushed(['../notes'], env)]).toEqual(
      ['chosen', 'elsewhere', 'notes'].map((name) => `• ${name}  pending, new\n`),
    );

    const named = { AGENT_SKILLS_SERVER: 'http://named.test' };
    expect((await run(['server'], { env: named })).stdout).toBe('http://named.test\n');
    expect((await run([...DRY_RUN, '--server', url], { env: named })).code).toBe(0);
    expect(
      (await run(DRY_RUN, { env: { AGENT_SKILLS_TOKEN: 'sk_pub_other', CI: '1' } })).stderr,
    ).toContain('credential is unknown');
  },
);

test.for([
  [JSON.stringify({ token: 'sk_pub_secret' }), 'holds a key'],
  ['{"server": "a", "key": sk_pub_secret}', 'must be JSON'],
  [Buffer.from('\uFEFF{}', 'utf16le'), 'UTF-8'],
  ['{"server": 7}', 'server'],
])('a project file %s is refused with the cause', async ([content, cause]) => {
  const { run, write } = newMachine();
  write({ '.agent-skills.json': content });
  const { code, stderr } = await run(DRY_RUN);
  expect([code, stderr.includes('sk_pub_secret'), stderr]).toEqual([
    2,
    false,
    expect.stringContaining(cause),
  ]);
});

test('a stored key goes to no server that a project names, nor to one that has taken over its address', async () => {
  const [{ run, write, key, credentialsFile }, impostor] = [
    await loggedIn(),
    await startImpostor(),
  ];
  write(settings({ server: impostor.url }));
  expect(await run(DRY_RUN)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('There is no publish key for'),
  });
  expect(await run(['server', 'set', impostor.url])).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('not the registry that issued'),
  });

  writeFileSync(
    credentialsFile,
    readFileSync(credentialsFile, 'utf8').replaceAll(url, impostor.url),
  );
  expect(await run(DRY_RUN)).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('so it was not sent'),
  });
  await run(['logout']);
  expect(secretsSentTo(impostor, key)).toEqual([]);
});

test('server set follows the same registry to a new address, for projects that name the old one too', async () => {
  const { run, write, credentialsFile } = await loggedIn();
  write(settings({ server: url }));
  expect((await run(['server', 'set', (await startRegistry()).url])).code).toBe(3);

  const moved = await startSharing(admin);
  const { fingerprint } = await siteOf(admin);
  expect((await run(['server', 'set', moved, '--fingerprint', fingerprint])).code).toBe(0);
  expect(Object.keys(JSON.parse(readFileSync(credentialsFile)).servers)).toEqual([moved]);
  expect(await run(DRY_RUN)).toMatchObject({ code: 0, stderr: expect.stringContaining(moved) });
});

test('outside CI, a key from the environment goes to a server that only the project names once that is confirmed', async () => {
  const [key, impostor] = [await newKey(), await startImpostor()];
  const { run, write } = newMachine({ AGENT_SKILLS_TOKEN: key.token });
  write({ ...skillFolder('notes'), ...settings({ server: url }) });
  expect((await run(DRY_RUN, { env: { CI: 'false' } })).code).toBe(2);
  expect((await run(DRY_RUN, { env: { CI: 'true' } })).code).toBe(0);
  await run(['server', 'set', url]);
  expect((await run(DRY_RUN)).code).toBe(0);

  write(settings({ server: impostor.url }));
  expect((await run(DRY_RUN)).code).toBe(2);
  expect(impostor.requests).toEqual([]);
});

// util-linux's `script` gives the command a real terminal.
test.runIf(process.platform === 'linux')(
  'on a terminal it asks once, shows progress and uses colour',
  async () => {
    const { env, folder, write, run } = newMachine({
      AGENT_SKILLS_TOKEN: (await newKey()).token,
      NO_COLOR: '',
      TERM: 'xterm',
    });
    write({ ...skillFolder('notes'), ...settings({ server: url }) });
    const command = `stty cols 200 rows 40; '${process.execPath}' '${SKILLDESK}' push --dry-run`;
    const terminal = startNode(['-qec', command, '/dev/null'], {
      program: 'script',
      cwd: folder,
      env,
    });
    await terminal.prints(/Send it the key/);
    terminal.child.stdin.write('y');
    expect(await terminal.ended).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('\u001b[36mpending'),
    });
    expect(terminal.output.stdout).toContain('\r\u001b[KChecking…');
    expect((await run(DRY_RUN)).code).toBe(0);
  },
);

test("an unknown certificate is explained, and the team's own authority is taken", async () => {
  const [other, files] = [await startRegistry(), makeCertificate()];
  const server = await startSharing(other.admin, files);
  const { run, write } = newMachine({
    AGENT_SKILLS_SERVER: server,
    AGENT_SKILLS_TOKEN: (await other.newKey()).token,
  });
  write(skillFolder('notes'));
  expect(await run(DRY_RUN)).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('NODE_EXTRA_CA_CERTS'),
  });
  expect((await run(DRY_RUN, { env: { NODE_EXTRA_CA_CERTS: files.certificateFile } })).code).toBe(
    0,
  );
});
