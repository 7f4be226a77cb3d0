import { readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { makeCertificate } from '#tests/helpers/certificate.js';
import { clientOf } from '#tests/helpers/client.js';
import { openRequest } from '#tests/helpers/raw-request.js';
import { startReceiver } from '#tests/helpers/receiver.js';
import { startRegistry } from '#tests/helpers/registry.js';
import { outcomeOf } from '#tests/helpers/review.js';
import { addPerson, LOOPBACK, SHARING, siteOf, startSharing } from '#tests/helpers/team.js';

function ask(url, { body, ...options } = {}) {
  const { request, answer } = openRequest(url, options);
  request.end(body);
  return answer;
}

test('sharing is off at first, starts and stops without a restart, and outlasts one', async () => {
  const first = await startRegistry();
  expect(await siteOf(first.admin)).toEqual({ url: first.url, isShared: false, hasTeam: false });
  const shared = await startSharing(first.admin);
  expect(await siteOf(first.admin)).toMatchObject({ url: shared, isShared: true });
  expect((await first.admin.post('/admin/v1/invites', {})).body.url).toContain(`${shared}/#/join`);
  await first.close();

  const { admin, url, sharing } = await startRegistry({ folder: first.folder });
  expect((await clientOf((await siteOf(admin)).url).get('/healthz')).status).toBe(200);
  await admin.patch(SHARING, { enabled: false });
  expect([(await siteOf(admin)).url, sharing.describe().listeningPort]).toEqual([url, null]);
});

test('a change that cannot take effect is refused with its cause, and sharing goes on as before', async () => {
  const { admin } = await startRegistry();
  await startSharing(admin);
  const { port: taken } = await startReceiver();
  for (const [change, code] of [
    [{ port: taken }, 'sharing_port_taken'],
    [{ interface: 'unplugged0' }, 'sharing_interface_down'],
    [{ certificateFile: 'missing.pem' }, 'sharing_certificate_unusable'],
    [{ ...makeCertificate(), keyFile: makeCertificate().keyFile }, 'sharing_certificate_unusable'],
    [{ publicUrl: 'https://skills.example/under/a/path' }, 'invalid_request'],
    [{ publicUrl: 'skills.example' }, 'invalid_request'],
    [{ hostName: 'desk; ls' }, 'invalid_request'],
    [{ trustedProxies: ['everyone'] }, 'invalid_request'],
    [{ trustedProxies: ['0.0.0.0/0'] }, 'invalid_request'],
  ]) {
    expect((await admin.patch(SHARING, change)).body.error?.code, JSON.stringify(change)).toBe(
      code,
    );
  }
  const { body } = await admin.get(SHARING);
  expect(body).toMatchObject({
    enabled: true,
    interface: LOOPBACK,
    port: 0,
    certificateFile: '',
    error: null,
  });
  expect((await clientOf(body.url).get('/healthz')).status).toBe(200);
});

// Only Linux has the whole of 127.0.0.0/8 on loopback.
test.runIf(process.platform === 'linux')(
  'the listener follows its interface through a sleep and a new address',
  async () => {
    const wifi = { name: 'wifi', address: '127.0.0.2', isLoopback: false };
    let [interfaces, name] = [[wifi], undefined];
    const { admin, sharing } = await startRegistry({
      network: { interfaces: () => interfaces, findName: async () => name },
    });
    await startSharing(admin, { interface: 'wifi', plainHttp: true });
    expect((await siteOf(admin)).url).toMatch(/^http:\/\/127.0.0.2:/);

    interfaces = [];
    await sharing.refresh();
    expect((await admin.get(SHARING)).body).toMatchObject({
      enabled: true,
      url: null,
      error: { code: 'sharing_interface_down' },
    });

    [interfaces, name] = [[{ ...wifi, address: '127.0.0.3' }], 'desk.test'];
    await sharing.refresh();
    const { url, listeningPort, error } = (await admin.get(SHARING)).body;
    expect([url, error]).toEqual([`http://desk.test:${listeningPort}`, null]);
    expect(
      (await ask(`http://127.0.0.3:${listeningPort}/healthz`, { headers: { host: 'desk.test' } }))
        .status,
    ).toBe(200);
  },
);

test('a certificate gives https under its name, and a renewed one is picked up', async () => {
  const { admin, sharing } = await startRegistry();
  const files = makeCertificate();
  await startSharing(admin, files);
  const check = async (ca) =>
    (await ask(`https://127.0.0.1:${sharing.describe().listeningPort}/healthz`, { ca })).status;
  const old = readFileSync(files.certificateFile);
  expect((await siteOf(admin)).url).toMatch(/^https:\/\/localhost:/);

  writeFileSync(files.certificateFile, 'half written');
  await sharing.refresh();
  expect(await check(old)).toBe(200);
  makeCertificate(dirname(files.certificateFile));
  await sharing.refresh();
  expect([await check(old), await check(readFileSync(files.certificateFile))]).toEqual([0, 200]);
});

test('behind a proxy, links hold the public URL, and only a trusted proxy is believed', async () => {
  const registry = await startRegistry();
  const { admin, url } = registry;
  const { token } = await addPerson(registry, 'admin');
  const headers = {
    authorization: `Bearer ${token}`,
    'content-type': 'application/json',
    host: 'skills.example',
    origin: 'https://skills.example',
    'x-forwarded-for': '198.51.100.9, 192.0.2.7',
  };
  const inviteThrough = (address) =>
    ask(`${address}/admin/v1/invites`, { method: 'POST', headers, body: '{}' });
  const lastAddress = async () =>
    (await admin.get('/admin/v1/audit?action=invite.create')).body.data[0].address;

  const untrusted = await inviteThrough(
    await startSharing(admin, { publicUrl: 'https://Skills.Example/' }),
  );
  expect([untrusted.body.url.split('#')[0], await lastAddress()]).toEqual([
    'https://skills.example/',
    '127.0.0.1',
  ]);
  await inviteThrough(await startSharing(admin, { trustedProxies: ['127.0.0.1'] }));
  expect(await lastAddress()).toBe('192.0.2.7');
  expect(outcomeOf(await inviteThrough(url))).toEqual([403, 'host_not_allowed']);
});
