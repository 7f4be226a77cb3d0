import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { commandFor } from '#renderer/delivery/channels/commands.ts';
import { setupCommand } from '#renderer/identity/devices/setup-command.ts';
import { clientCommand, pushCommand } from '#renderer/identity/keys/push-command.ts';
import { makeCertificate } from '#tests/helpers/certificate.js';
import { projectFolder } from '#tests/helpers/folders.js';
import { newMachine } from '#tests/helpers/machine.js';
import { newPastingMachine, SHELLS } from '#tests/helpers/pasting.js';
import { closedPort, hasTinyproxy, startProxy } from '#tests/helpers/proxy.js';
import { newInstaller, publisherOf } from '#tests/helpers/published.js';
import { shareRegistry, startRegistry } from '#tests/helpers/registry.js';
import { skillFolder } from '#tests/helpers/skills.js';
import { addPerson, SHARING, siteOf, startSharing } from '#tests/helpers/team.js';

const registry = await shareRegistry();
const { admin, newKey } = registry;
const url = await startSharing(admin);
const site = await siteOf(admin);
const { fingerprint } = site;
const { token: key } = await newKey();
/** A machine behind a proxy that tunnels only to port 443, where one is installed. */
async function newCompanyMachine() {
  if (!hasTinyproxy) return newPastingMachine();
  const proxy = await startProxy({}, ['ConnectPort 443']);
  return newPastingMachine(undefined, proxy.env);
}
const WRONG = 'A'.repeat(43);
const settings = (fields) => ({ '.agent-skills.json': JSON.stringify(fields) });
const failing = (code, text) => ({ code, stderr: expect.stringContaining(text) });
const logIn = (machine, token, ...args) =>
  machine.run(['login', '--with-key', ...args], { input: token });

test('login takes the fingerprint from a flag or an invite, and never trusts at first sight', async () => {
  const machine = newMachine();
  const login = (...args) => logIn(machine, key, ...args);
  expect(await login(url)).toMatchObject(failing(3, '--fingerprint'));
  expect(await login(url, '--fingerprint', WRONG)).toMatchObject(failing(3, 'nothing was sent'));
  expect(await login(url, '--fingerprint', 'abc')).toMatchObject(failing(2, '43 letters'));
  expect(await login(registry.url, '--fingerprint', fingerprint)).toMatchObject(
    failing(2, 'plain http'),
  );
  expect(existsSync(machine.credentialsFile)).toBe(false);

  expect((await login((await admin.post('/admin/v1/invites', {})).body.url)).code).toBe(0);
  machine.write(settings({ server: url, fingerprint: WRONG }));
  expect((await machine.run(['whoami'])).code).toBe(0);
});

test(
  "CI pins by a variable or the project's file, which elsewhere must be confirmed",
  { tags: 'long' },
  async () => {
    const { run, write } = newMachine({ AGENT_SKILLS_TOKEN: key, AGENT_SKILLS_SERVER: url });
    const whoami = (env) => run(['whoami'], { env });
    expect((await whoami({ AGENT_SKILLS_FINGERPRINT: ` sha256//${fingerprint}=\r` })).code).toBe(0);
    write(settings({ server: url, fingerprint }));
    expect((await whoami({ CI: '1' })).code).toBe(0);
    expect((await whoami({ CI: '1', AGENT_SKILLS_FINGERPRINT: WRONG })).code).toBe(3);
    expect(await whoami()).toMatchObject(failing(2, 'server set'));
    await run(['server', 'set', url]);
    expect((await whoami()).code).toBe(0);
  },
);

test(
  'a team on plain http is told what to do, keeps its keys, and can later take its own certificate',
  { tags: 'long' },
  async () => {
    const other = await startRegistry();
    const plain = await startSharing(other.admin, { plainHttp: true, port: await closedPort() });
    const machine = newMachine();
    await logIn(machine, (await other.newKey()).token, plain);
    machine.write(settings({ server: plain }));

    const { body } = await other.admin.patch(SHARING, { plainHttp: false });
    expect(await machine.run(['whoami'])).toMatchObject(failing(3, `Open ${body.url} and run`));
    await machine.run(['server', 'set', body.url, '--fingerprint', body.fingerprint]);
    expect((await machine.run(['whoami'])).stdout).toContain(`at ${body.url}`);
    expect(Object.keys(JSON.parse(readFileSync(machine.credentialsFile)).servers)).toEqual([
      body.url,
    ]);

    const files = makeCertificate();
    await other.admin.patch(SHARING, files);
    const env = { NODE_EXTRA_CA_CERTS: files.certificateFile };
    expect(await machine.run(['whoami'], { env })).toMatchObject(failing(3, 'server set'));
    expect((await machine.run(['server', 'set', body.url])).code).toBe(3);
    await machine.run(['server', 'set', body.url], { env });
    expect((await machine.run(['whoami'], { env })).code).toBe(0);
  },
);

test("the manual's CI snippets install the client and push", { tags: 'long' }, async () => {
  const manual = readFileSync(join(projectFolder, 'docs/command-line.md'), 'utf8');
  const [github, gitlab] = [...manual.matchAll(/```yaml\n([^`]+)```/g)].map(([, text]) =>
    parse(text),
  );
  const { env, steps } = github.jobs.skills;
  const jobs = [
    [env, steps.flatMap(({ run }) => run?.replace(/\$\{\{.*/, '--dry-run') ?? [])],
    [gitlab.skills.variables, gitlab.skills.script],
  ];
  for (const [variables, lines] of jobs) {
    const { paste, write, home } = await newCompanyMachine();
    write(skillFolder('from-ci'));
    const values = { AGENT_SKILLS_SERVER: url, AGENT_SKILLS_FINGERPRINT: fingerprint };
    const script = [
      `set -e; export CI=1 CI_COMMIT_BRANCH=topic RUNNER_TEMP=${home} AGENT_SKILLS_TOKEN=${key}`,
      ...Object.keys(variables).map((name) => `export ${name}=${values[name]}`),
      ...lines.map((line) => line.replace(' /tmp/', ` ${home}/`)),
    ];
    expect((await paste(script.join('\n')).ended).stdout).toContain('from-ci  pending');
  }
});

describe.for(SHELLS)('pasted into %s', (shell) => {
  test('the setup line installs only from the pinned server, and the push commands push', async () => {
    const { paste, write, bin } = await newCompanyMachine();
    await paste(setupCommand(shell, { url, fingerprint: WRONG }), shell).ended;
    expect(existsSync(join(bin, 'skilldesk'))).toBe(false);

    const setup = paste(setupCommand(shell, site), shell);
    await admin.post(`/api/v1/device-codes/${(await setup.prints(/[A-Z]{4}-[A-Z]{4}/))[0]}/deny`);
    expect((await setup.ended).stderr).toContain('The sign-in was refused');

    write(skillFolder(`in-${shell}`));
    expect((await paste(pushCommand(shell, key, site), shell).ended).stdout).toContain('"pending"');
    const dryRun = clientCommand(shell, key, site).replace('--wait', '--dry-run');
    expect(await paste(dryRun, shell).ended).toMatchObject({ code: 0 });
  });

  test('the skills CLI installs, and git clones the marketplace', async () => {
    const name = `notes-${shell}`;
    await (
      await publisherOf(registry)
    )(name);
    const { token } = await newInstaller(url, await addPerson(registry));
    const base = { url: `${url}/t/${token}`, fingerprint };
    const { paste, folder, write } = await newCompanyMachine();
    write({
      'package.json': '{}',
      'node_modules/.bin/skills': { link: join(projectFolder, 'node_modules/.bin/skills') },
    });

    const add = await paste(`${commandFor('skills', shell, base, name)} -y -a codex`, shell).ended;
    expect(add).toMatchObject({ code: 0 });
    expect(existsSync(join(folder, `.agents/skills/${name}/SKILL.md`))).toBe(true);

    const clone = commandFor('codex', shell, base, name).replace(
      /codex plugin marketplace add (\S+)\n.*/,
      'git clone $1 market',
    );
    expect(await paste(clone, shell).ended).toMatchObject({ code: 0 });
    expect(existsSync(join(folder, `market/plugins/${name}`))).toBe(true);
  });
});
