import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { commandFor } from '#renderer/delivery/channels/commands.ts';
import { setupCommand } from '#renderer/identity/devices/setup-command.ts';
import { pushCommand } from '#renderer/identity/keys/push-command.ts';
import { directHostOf } from '#shared/identity/sharing/private-names.ts';
import { newPastingMachine, SHELLS } from '#tests/helpers/pasting.js';
import { hasTinyproxy, makeAuthority, startProxy } from '#tests/helpers/proxy.js';
import { newInstaller, publisherOf } from '#tests/helpers/published.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { skillFolder } from '#tests/helpers/skills.js';
import { siteOf, startSharing } from '#tests/helpers/team.js';

const registry = await shareRegistry();
const url = await startSharing(registry.admin);
const { fingerprint } = await siteOf(registry.admin);
const { token } = await newInstaller(registry.url, registry.admin);
const publish = await publisherOf(registry);
await publish('notes');

test.for([
  ['192.168.1.5', true],
  ['100.100.1.1', true],
  ['desk.local', true],
  ['desk', true],
  ['172.32.0.1', false],
  ['local.example.com', false],
  ['[2001:db8::1]', false],
  ['a;b.local', false],
])('%s is reached directly: %s', ([host, isDirect]) => {
  expect(directHostOf(`https://${host}:7456/t/x`)).toBe(isDirect ? host : undefined);
});

describe.runIf(hasTinyproxy)('behind a proxy that tunnels only to port 443', () => {
  const startCompanyProxy = (hosts) => startProxy(hosts, ['ConnectPort 443']);

  test('curl and git follow it to a public host', async () => {
    const proxy = await startCompanyProxy({ 'skills.invalid:443': new URL(url).port });
    const { paste, write } = newPastingMachine(undefined, proxy.env);
    const site = { url: 'https://skills.invalid', fingerprint };
    write(skillFolder('far'));
    await paste(pushCommand('bash', 'key', site)).ended;
    expect(proxy.passed).toEqual(['CONNECT skills.invalid:443']);
    const clone = commandFor('codex', 'bash', site, 'notes').replace(
      /codex plugin marketplace add (\S+)\n.*/,
      'git clone $1',
    );
    await paste(clone).ended;
    expect(proxy.passed).toEqual(Array(2).fill('CONNECT skills.invalid:443'));
    expect(commandFor('mcp', 'bash', site, 'notes')).not.toMatch(/no_?proxy/i);
  });

  test("the help page's curl and npm go straight to a private one", async () => {
    const proxy = await startCompanyProxy();
    const { paste, folder, bin } = newPastingMachine(undefined, proxy.env);
    const page = await (await fetch(url.replace('https', 'http'))).text();
    await paste(/curl -fsS.*?\/skilldesk\.crt/.exec(page)[0]).ended;
    expect(readFileSync(join(folder, 'skilldesk.crt'), 'utf8')).toContain('BEGIN CERTIFICATE');

    const [install] = setupCommand('bash', { url: registry.url }).split(' && ');
    await paste(`${install} --no-offline`).ended;
    expect(existsSync(join(bin, 'skilldesk'))).toBe(true);
    expect(proxy.passed).toEqual([]);
  });
});

test.for(SHELLS)(
  "the agent's lines keep the company's authority and exceptions, pasted twice into %s",
  async (shell) => {
    const company = makeAuthority();
    const inspected = `https://127.0.0.1:${await company.front(new URL(registry.url).port)}`;
    const { paste, write } = newPastingMachine(undefined, {
      NODE_EXTRA_CA_CERTS: 'our company.pem',
      NO_PROXY: '.example.com',
    });
    const pem = readFileSync(company.file, 'utf8');
    write({
      'our company.pem': `\uFEFF${pem.trim().replaceAll('\n', '\r\n')}`,
      'agent.mjs': `
        import { readFileSync } from 'node:fs';
        const statuses = [];
        for (const url of ['${url}', '${inspected}']) statuses.push((await fetch(url + '/healthz')).status);
        const count = readFileSync(process.env.NODE_EXTRA_CA_CERTS, 'utf8').match(/BEGIN/g).length;
        console.log(JSON.stringify([statuses, count, [...new Set(process.env.NO_PROXY.split(','))]]));`,
    });
    const base = { url: `${url}/t/${token}`, fingerprint };
    const lines = commandFor('mcp', shell, base, 'notes').replace(/^claude .*/m, 'node agent.mjs');
    const seen = `${JSON.stringify([[200, 200], 2, ['127.0.0.1', '.example.com']])}\n`;
    expect(await paste(`${lines}\n${lines}`, shell).ended).toMatchObject({
      stdout: seen + seen,
      stderr: '',
    });
  },
);
