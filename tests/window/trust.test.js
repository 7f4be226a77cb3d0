// What a teammate who trusts the authority gains, and what its key could still not do to them.
import { execFileSync } from 'node:child_process';
import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { signAuthority, signServer } from '#core/identity/certificates/sign.ts';
import { HOST_NAME, openBrowser } from '#tests/helpers/browser.js';
import { runNode } from '#tests/helpers/commands.js';
import { newMachine } from '#tests/helpers/machine.js';
import { startRegistry } from '#tests/helpers/registry.js';
import { startSharing } from '#tests/helpers/team.js';

const NODE_CLIENT = `const [, ca, port, host] = process.argv;
const socket = require('node:net').connect(port, '127.0.0.1');
require('node:tls').connect({ socket, host, ca: require('node:fs').readFileSync(ca) }, () => process.exit());`;

describe.runIf(process.platform === 'linux')('with the authority trusted', () => {
  test("the help page's command ends the browser's warning", { tags: 'long' }, async () => {
    const { admin } = await startRegistry();
    const url = await startSharing(admin, { hostName: HOST_NAME });
    const invite = (await admin.post('/admin/v1/invites', {})).body.url;
    const { home, folder, env } = newMachine();
    const { page } = await openBrowser({ home, tolerate: /403/ });
    await expect(page.goto(invite)).rejects.toThrow('ERR_CERT_AUTHORITY_INVALID');

    const help = await page.context().browser().newPage();
    await help.goto(`http://${HOST_NAME}:${new URL(url).port}`);
    const section = help.locator('#en');
    expect(invite.split('fingerprint=')[1]).toBe(await section.locator('pre').first().innerText());
    const run = async (title) => {
      const text = await section
        .locator('details', { hasText: title })
        .locator('pre')
        .textContent();
      const args = ['-c', text.replaceAll(HOST_NAME, '127.0.0.1')];
      return runNode(args, { program: 'sh', cwd: folder, env });
    };
    expect(await run('for Chrome')).toMatchObject({ code: 0 });
    expect((await run('phones')).stdout).toBe(`${invite.split('fingerprint=')[1]}=\n`);

    const restarted = await openBrowser({ home });
    await restarted.page.goto(invite);
    await restarted.button('Join').waitFor();
  });

  test(
    'openssl, curl, git, Node and Chromium accept private hosts and its own, and no other',
    { tags: 'long' },
    async () => {
      const { home, folder, env } = newMachine();
      const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
      const key = privateKey.export({ type: 'pkcs8', format: 'pem' });
      const ca = join(folder, 'ca.crt');
      writeFileSync(ca, await signAuthority(key, 'skills.example'));
      const store = join(home, '.pki/nssdb');
      execFileSync('mkdir', ['-p', store]);
      execFileSync('certutil', ['-d', `sql:${store}`, '-A', '-t', 'C,,', '-n', 'ca', '-i', ca]);
      const { page } = await openBrowser({ home, names: ['*.example', '*.internal'] });

      // Each is asked for the first host, on loopback. A second, public one must spoil the certificate.
      for (const [hosts, isAccepted] of [
        [['desk.office.internal', '192.168.1.20'], true],
        [['127.0.0.1'], true],
        [['skills.example'], true],
        [['bank.example'], false],
        [['www.skills.example'], false],
        [['127.0.0.1', '203.0.113.7'], false],
      ]) {
        const cert = await signServer(key, hosts, Date.now());
        writeFileSync(join(folder, 'server.crt'), cert);
        const server = createServer({ key, cert }, (_request, response) => response.end());
        await once(server.listen(0, '127.0.0.1'), 'listening');
        onTestFinished(() => server.close().closeAllConnections());
        const [[host], { port }] = [hosts, server.address()];
        const [url, resolve] = [`https://${host}:${port}/`, `${host}:${port}:127.0.0.1`];
        const passes = async (program, ...args) =>
          (await runNode(args, { program, cwd: folder, env: { ...env, no_proxy: '*' } })).code ===
          0;
        const tab = await page.context().browser().newPage();

        const verdicts = {
          openssl: await passes(
            'openssl',
            'verify',
            '-x509_strict',
            '-purpose',
            'sslserver',
            '-CAfile',
            ca,
            'server.crt',
          ),
          curl: await passes('curl', '--cacert', ca, '--resolve', resolve, url),
          git: await passes(
            'git',
            '-c',
            `http.sslCAInfo=${ca}`,
            '-c',
            `http.curloptResolve=${resolve}`,
            'ls-remote',
            url,
          ),
          node: await passes(process.execPath, '-e', NODE_CLIENT, ca, port, host),
          chromium: await tab.goto(url).then(
            () => true,
            (error) => !error.message.includes('ERR_CERT') && error.message,
          ),
        };
        expect(verdicts, hosts.join()).toEqual(
          Object.fromEntries(Object.keys(verdicts).map((client) => [client, isAccepted])),
        );
      }
    },
  );
});
