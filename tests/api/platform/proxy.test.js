import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { temporaryFolder } from '#tests/helpers/folders.js';
import { addServer, stepsOf } from '#tests/helpers/mcp.js';
import { addOwn, bodyOf, STYLES } from '#tests/helpers/own-library.js';
import { PROFILES } from '#tests/helpers/playground.js';
import {
  closedPort,
  hasTinyproxy,
  makeAuthority,
  PROXY_PASSWORD,
  startProxy,
} from '#tests/helpers/proxy.js';
import { startReceiver } from '#tests/helpers/receiver.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { uniqueName } from '#tests/helpers/review.js';
import { serveWithOauth } from '#tests/mcp-servers/oauth.js';
import { serveScripted } from '#tests/mcp-servers/scripted.js';
import { API_KEY, PIXEL, serveModel } from '#tests/model-servers/server.js';

const authority = makeAuthority();
const roots = join(temporaryFolder(), 'roots.pem');
copyFileSync(authority.file, roots);
/** The only names that this computer can find by itself. */
const NAMES = {
  'inside.example.test': ['127.0.0.1'],
  'known.example.test': ['2001:db8::7', '192.0.2.7'],
};
const lookUp = async (host) =>
  NAMES[host] ?? Promise.reject(Object.assign(new Error(host), { code: 'ENOTFOUND' }));
const env = { SSL_CERT_FILE: roots };
const { admin, services, folder } = await shareRegistry({ outgoing: { env, lookUp } });

const portOf = (url) => Number(new URL(url).port);
const secured = (url) => authority.front(portOf(url));
const useProxy = (url) => Object.assign(env, { HTTPS_PROXY: url, HTTP_PROXY: url });
async function behindProxy(hosts, rules) {
  const proxy = await startProxy(hosts, rules);
  useProxy(proxy.url);
  return proxy;
}

/** Each kind of request, to an origin. It resolves to its failure, or to nothing. */
const KINDS = {
  async model(origin) {
    const profile = { provider: 'openai-compatible', modelId: 'test', apiKey: API_KEY };
    const tested = admin.post(`${PROFILES}/test`, { ...profile, baseUrl: `${origin}/v1` });
    return (await bodyOf(tested)).failure ?? undefined;
  },
  async mcp(origin) {
    const { problem } = await (await addServer(admin, { url: `${origin}/mcp` })).diagnose();
    return problem ? { code: problem.code, message: problem.cause } : undefined;
  },
  async webhook(origin) {
    const { id } = await bodyOf(
      admin.post('/admin/v1/webhooks', { name: uniqueName(), url: origin }),
    );
    const job = await bodyOf(admin.post(`/admin/v1/webhooks/${id}/test`));
    await services.runner.runDue();
    const { lastErrorCode: code, lastError } = await bodyOf(admin.get(`/admin/v1/jobs/${job.id}`));
    await admin.delete(`/admin/v1/webhooks/${id}`);
    return code ? { code, message: lastError } : undefined;
  },
  image: async (origin) =>
    (await admin.post(STYLES, { name: uniqueName(), exampleImageUrl: origin })).body.error,
};
const SERVERS = {
  model: async () => (await serveModel()).baseUrl,
  mcp: async () => (await serveScripted()).url,
  webhook: async () => (await startReceiver()).url,
  image: async () =>
    (await startReceiver(({ url }) => (url === '/' ? [302, '', { location: '/a' }] : [200, PIXEL])))
      .url,
};

describe.runIf(hasTinyproxy).for(Object.keys(KINDS))('a request for a %s', (kind) => {
  const [send, host] = [KINDS[kind], `${kind}.example.test`];

  test("goes through the proxy, trusting the system's authorities, and in plain http too", async () => {
    const url = await SERVERS[kind]();
    const hosts = { [`${host}:443`]: await secured(url), [`${host}:80`]: portOf(url) };
    const { passed } = await behindProxy(hosts, ['ConnectPort 443']);

    expect(await send(`https://${host}`)).toBeUndefined();
    expect(await send(`http://${host}`)).toBeUndefined();
    expect(await send(`https://inside.example.test:${hosts[`${host}:443`]}`)).toBeUndefined();
    expect(passed).toContain(`CONNECT ${host}:443`);
    expect(passed.join()).toContain(` http://${host}`);
    expect(passed.join()).not.toContain('inside');
  });

  test("names the proxy's refusal or absence, and never its password", async () => {
    const filter = join(temporaryFolder(), 'filter');
    writeFileSync(filter, '^banned\n');
    const { address } = await behindProxy({}, [`Filter "${filter}"`]);
    const failures = [];
    for (const origin of ['https://banned.test', 'http://banned.test', 'https://gone.test']) {
      failures.push(await send(origin));
    }
    const absent = `127.0.0.1:${await closedPort()}`;
    for (const proxy of [
      `desk:${PROXY_PASSWORD}!@${address}`,
      `desk:${PROXY_PASSWORD}@${absent}`,
    ]) {
      useProxy(proxy);
      failures.push(await send('https://gone.test'));
    }

    const saying = (code, text) => ({ code, message: expect.stringContaining(text) });
    expect(failures).toMatchObject([
      saying('proxy_refused', `${address} refuses to connect to banned.test:443 (403)`),
      saying('proxy_refused', `${address} refuses to connect to banned.test:80 (403)`),
      saying('proxy_no_route', `${address} cannot reach gone.test:443 (502)`),
      saying('proxy_login', `${address} wants a name and password`),
      saying('proxy_unreachable', `${absent} cannot be reached.`),
    ]);
    const logs = readdirSync(join(folder, 'logs')).map((name) =>
      readFileSync(join(folder, 'logs', name)),
    );
    expect(JSON.stringify(failures) + logs.join()).not.toContain(PROXY_PASSWORD);
  });
});

describe.runIf(hasTinyproxy)('an MCP server behind a proxy', () => {
  const allow = (...memberHosts) => bodyOf(admin.patch('/admin/v1/settings', { memberHosts }));
  async function diagnoseOwn(url) {
    const { path } = await addOwn(admin, 'servers', { name: uniqueName(), url });
    return (await bodyOf(admin.post(`${path}/connection`))).diagnosis;
  }

  test('is signed in to through it', async () => {
    const provider = await serveWithOauth();
    const proxy = await behindProxy({ 'oauth.example.test:80': portOf(provider.url) });
    const server = await addServer(admin, { url: 'http://oauth.example.test/mcp' });
    const diagnosis = await server.diagnose();
    expect(stepsOf(diagnosis)).toBe('address connection authorization!');
    expect(diagnosis.steps[1].detail).toBe(`${proxy.address} → oauth.example.test:80`);
    expect(JSON.stringify(await server.post('/sign-in'))).toContain('client_id=registered');

    const other = await addServer(admin, { url: 'https://gone.test/mcp' });
    expect((await other.post('/sign-in')).error.details.problem).toBe('proxy_no_route');
  });

  test('in a library is asked for by the addresses that were judged', async () => {
    const port = await secured((await serveScripted()).url);
    const { passed } = await behindProxy({ '192.0.2.7:443': port });
    await allow();
    for (const host of ['known.example.test', `inside.example.test:${port}`, '192.0.2.7']) {
      expect((await diagnoseOwn(`https://${host}/mcp`)).problem.code).toBe('address_private');
    }
    expect(passed).toEqual([]);

    // No test names a public address, so these two stand in for some.
    await allow('192.0.2.7', '[2001:db8::7]');
    expect((await diagnoseOwn('https://known.example.test/mcp')).ok).toBe(true);
    expect(passed).toContain('CONNECT 192.0.2.7:443');
    expect(passed.join()).not.toContain('known');
  });

  test('in a library is left for the proxy to find only if an admin allows its name', async () => {
    const { url } = await serveScripted();
    const hosts = {
      'far.example.test:443': await secured(url),
      'known.example.test:80': portOf(url),
    };
    const { passed } = await behindProxy(hosts, ['ConnectPort 443']);
    const addresses = ['https://far.example.test/mcp', 'http://known.example.test/mcp'];
    const outcomes = async () =>
      (await Promise.all(addresses.map(diagnoseOwn))).map(({ problem }) => problem?.code);

    await allow('192.0.2.7');
    expect([await outcomes(), passed]).toEqual([['address_unchecked', 'proxy_wants_name'], []]);
    await allow('far.example.test', 'known.example.test');
    expect(await outcomes()).toEqual([undefined, undefined]);
  });

  test('is reached through a proxy that itself speaks https, under its own name alone', async () => {
    const port = await secured((await serveScripted()).url);
    const proxy = await startProxy({ 'tls.example.test:443': port, 'other.test:443': port });
    useProxy(`https://desk:${PROXY_PASSWORD}@127.0.0.1:${await authority.front(proxy.port)}`);
    expect(await KINDS.mcp('https://tls.example.test')).toBeUndefined();
    expect((await KINDS.mcp('https://other.test')).code).toBe('tls_wrong_name');
  });
});

test('an authority that the system has come to trust is taken without a restart', async () => {
  useProxy('');
  const newer = makeAuthority();
  const origin = `https://127.0.0.1:${await newer.front(portOf(await SERVERS.model()))}`;
  expect(await KINDS.model(origin)).toMatchObject({
    code: 'model_certificate',
    message: expect.stringContaining('have the system'),
  });
  writeFileSync(roots, readFileSync(newer.file), { flag: 'a' });
  expect(await KINDS.model(origin)).toBeUndefined();
});
