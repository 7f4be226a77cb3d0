import { createPublicKey, randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { fingerprintOfKey } from '#core/identity/certificates/fingerprint.ts';
import { newMachine } from '#tests/helpers/machine.js';
import { closedPort, hasTinyproxy, makeAuthority, startProxy } from '#tests/helpers/proxy.js';
import { startReceiver } from '#tests/helpers/receiver.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { serveScripted } from '#tests/mcp-servers/scripted.js';
import { send } from '../../electron/cli/identity/connection/transport.ts';

const registry = await shareRegistry();
const { key } = (await registry.admin.post('/admin/v1/skill-keys', { name: 'CI' })).body;
const registryPort = Number(new URL(registry.url).port);
const authority = makeAuthority();
const NODE_OPTIONS = `--import=${new URL('no-dns.js', import.meta.url)}`;
const SERVER = 'https://desk.example.test';

function whoami(server, env) {
  const machine = newMachine({ NODE_OPTIONS, AGENT_SKILLS_TOKEN: key, ...env });
  return machine.run(['whoami', '--server', server]);
}

describe.runIf(hasTinyproxy)('behind a proxy', () => {
  test("the registry is reached through it, and checked against the system's authorities", async () => {
    const { port } = await startReceiver(() => [401, '{"error":{"code":"a","message":"Here."}}']);
    const proxy = await startProxy({ 'desk.example.test:443': await authority.front(port) });

    const trusting = await whoami(SERVER, {
      https_proxy: proxy.url,
      SSL_CERT_FILE: authority.file,
    });
    expect(trusting.stderr).toContain('Here.');
    expect((await whoami(SERVER, proxy.env)).stderr).toContain('is not trusted');
    expect(proxy.passed).toEqual(Array(2).fill('CONNECT desk.example.test:443'));
  });

  test('`mcp test` goes through it too', async () => {
    const port = await authority.front(Number(new URL((await serveScripted()).url).port));
    const proxy = await startProxy({ 'desk.example.test:443': port });
    const machine = newMachine({ NODE_OPTIONS, ...proxy.env, SSL_CERT_FILE: authority.file });
    expect(await machine.run(['mcp', 'test', `${SERVER}/mcp`])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`${proxy.address} → desk.example.test:443`),
    });
  });

  test('a registry on this computer or the LAN is reached directly', async () => {
    const proxy = await startProxy();
    expect((await whoami(registry.url, proxy.env)).code).toBe(0);
    const lan = await startReceiver();
    await whoami(`http://lan.example.test:${lan.port}`, proxy.env);
    expect([lan.requests.length, proxy.passed]).toEqual([1, []]);
  });

  test('its refusals are named, with no password, and plain http hands it no key', async () => {
    const proxy = await startProxy({ 'desk.example.test:80': registryPort }, ['ConnectPort 443']);
    const refused = await whoami('http://desk.example.test', proxy.env);
    expect(refused).toMatchObject({
      code: 3,
      stderr: expect.stringContaining(
        `${proxy.address} refuses to connect to desk.example.test:80`,
      ),
    });
    const { stderr } = await whoami(SERVER, { HTTPS_PROXY: `desk:mistaken@${proxy.address}` });
    expect(stderr).toMatch(/wants a name and password(?!.*mistaken)/);
    expect(proxy.passed).toEqual([]);
  });

  test('a tunnel keeps progress, reuse and the pin of the target', async () => {
    const receiver = await startReceiver();
    const proxy = await startProxy({ '192.0.2.1:443': await authority.front(receiver.port) });
    vi.stubEnv('HTTPS_PROXY', proxy.url);
    const certificate = readFileSync(join(dirname(authority.file), 'cert.pem'));
    const fingerprint = fingerprintOfKey(createPublicKey(certificate));
    const [url, shares] = [new URL('https://192.0.2.1'), []];
    const body = Buffer.from(randomBytes(128 * 1024).toString('hex'));
    const onProgress = (share) => shares.push(share);

    await send(url, {
      method: 'POST',
      headers: {},
      body,
      fingerprint,
      onProgress,
      isOneOfMany: true,
    });
    await send(url, { method: 'GET', headers: {}, fingerprint });
    expect(shares).toEqual([0.25, 0.5, 0.75, 1]);
    expect(receiver.requests[0]).toMatchObject({
      headers: { expect: '100-continue' },
      body: String(body),
    });
    expect(receiver.requests[0].headers).not.toHaveProperty('proxy-authorization');
    expect(proxy.passed).toHaveLength(1);

    const mistrusting = send(url, { method: 'GET', headers: {}, fingerprint: 'A'.repeat(43) });
    await expect(mistrusting).rejects.toThrow('PIN_MISMATCH');
    expect(receiver.requests).toHaveLength(2);
  });
});

test('a proxy that is not there is named as the cause', async () => {
  const address = `127.0.0.1:${await closedPort()}`;
  vi.stubEnv('HTTPS_PROXY', `http://desk:secret@${address}`);
  await expect(send(new URL('https://192.0.2.2'), { method: 'GET', headers: {} })).rejects.toThrow(
    `The proxy ${address} cannot be reached.`,
  );
});
