import { once } from 'node:events';
import { copyFileSync, readFileSync } from 'node:fs';
import { connect as connectPlain } from 'node:net';
import { join } from 'node:path';
import { connect } from 'node:tls';
import { expect, onTestFinished, test } from 'vitest';
import { DAY_MS } from '#shared/platform/limits.ts';
import { BACKUPS } from '#tests/helpers/backups.js';
import { makeCertificate } from '#tests/helpers/certificate.js';
import { clientOf } from '#tests/helpers/client.js';
import { startRegistry } from '#tests/helpers/registry.js';
import { outcomeOf } from '#tests/helpers/review.js';
import { skillFolder } from '#tests/helpers/skills.js';
import {
  ACCOUNTS,
  addPerson,
  authorityOf,
  SHARING,
  siteOf,
  startSharing,
} from '#tests/helpers/team.js';

const plainOf = (url) => url.replace('https:', 'http:');

/** The certificate that a caller is shown who trusts `ca` and asks for `host`, or why it is refused. */
async function meet({ sharing }, ca, host) {
  const port = sharing.describe().listeningPort;
  const isAddress = /^[\d.]+$/.test(host);
  const raw = connectPlain(port, '127.0.0.1');
  const socket = connect({ socket: raw, ca, host, servername: isAddress ? '' : host });
  try {
    await once(socket, 'secureConnect');
    return socket.getPeerX509Certificate();
  } catch (error) {
    return error.message;
  } finally {
    socket.destroy();
  }
}

test('invites and password links carry the fingerprint', async () => {
  const registry = await startRegistry();
  const { admin } = registry;
  const [url, person] = [await startSharing(admin), await addPerson(registry)];
  const { fingerprint } = await siteOf(clientOf(url, person.token));
  expect(fingerprint).toMatch(/^[A-Za-z\d]{43}$/);
  for (const path of ['/admin/v1/invites', `${ACCOUNTS}/${person.id}/reset-link`]) {
    const { body } = await admin.post(path, {});
    expect(body.url).toBe(`${url}/#/join?code=${body.code}&fingerprint=${fingerprint}`);
  }
  expect((await admin.get(SHARING)).body).toMatchObject({
    encryption: 'automatic',
    fingerprintIsNew: null,
  });
});

test('plain http takes no credential, and serves only the explanation and the certificate', async () => {
  const registry = await startRegistry();
  const { admin, newKey } = registry;
  const url = await startSharing(admin);
  const [person, key] = [await addPerson(registry, 'admin'), await newKey()];
  const plain = clientOf(plainOf(url), person.token);
  const { code } = (await admin.post('/admin/v1/invites', {})).body;
  for (const answer of [
    await plain.get('/api/v1/me'),
    await plain.get('/client/skilldesk.tgz'),
    await plain.post('/auth/v1/join', { code, name: 'Late', password: 'a long enough password' }),
    await clientOf(plainOf(url), key.token).push(skillFolder('notes')),
  ]) {
    expect(outcomeOf(answer)).toEqual([403, 'https_required']);
  }
  expect((await key.get('/skills/registry/v1/submissions')).body.data).toEqual([]);

  const page = String((await plain.get('/')).body);
  for (const text of [(await siteOf(admin)).fingerprint, 'Windows', 'macOS', 'Linux', '信任证书']) {
    expect(page).toContain(text);
  }
  expect(page).not.toMatch(/<script|<form|PRIVATE KEY/);
  expect((await plain.get('/skilldesk.crt')).body).toEqual(
    (await clientOf(url).get('/skilldesk.crt')).body,
  );

  await startSharing(admin, makeCertificate());
  const own = clientOf(plainOf((await siteOf(admin)).url).replace('localhost', '127.0.0.1'));
  expect([(await own.get('/')).status, (await own.get('/skilldesk.crt')).status]).toEqual([
    200, 403,
  ]);
  expect(outcomeOf(await admin.patch(SHARING, { plainHttp: true }))).toEqual([
    409,
    'sharing_plain_and_certified',
  ]);
});

test("the explanation begins in the browser's language", async () => {
  const url = plainOf(await startSharing((await startRegistry()).admin));
  for (const [languages, first, second] of [
    ['zh-CN,zh;q=0.9,en;q=0.8', 'zh-CN', 'en'],
    ['en;q=0.5, fr, zh-TW;q=0.7', 'zh-CN', 'en'],
    ['en-GB,zh;q=0.9', 'en', 'zh-CN'],
    ['fr,zh;q=0', 'en', 'zh-CN'],
    ['*', 'en', 'zh-CN'],
  ]) {
    const page = await (await fetch(url, { headers: { 'accept-language': languages } })).text();
    const tags = [...page.matchAll(/<(?:html|section)[^>]* lang="(.+?)"/g)].map(([, tag]) => tag);
    expect(tags, languages).toEqual([first, first, second]);
  }
});

test('a connection that says nothing, or breaks off, holds up nobody', async () => {
  const { admin, close } = await startRegistry();
  const url = await startSharing(admin);
  const [silent, broken] = [0, 1].map(() =>
    connectPlain(new URL(url).port, '127.0.0.1').on('error', () => undefined),
  );
  onTestFinished(() => void silent.destroy());
  await Promise.all([once(silent, 'connect'), once(broken, 'connect')]);
  broken.write(Buffer.from([22, 3]), () => broken.resetAndDestroy());
  expect((await clientOf(url).get('/healthz')).status).toBe(200);
  await Promise.all([close(), once(silent.resume(), 'close')]);
});

test('the certificate follows names and addresses under one authority, which allows one public host', async () => {
  let interfaces = [{ name: 'own', address: '127.0.0.1', isLoopback: false }];
  const registry = await startRegistry({
    network: { interfaces: () => interfaces, findName: async () => undefined },
  });
  const { admin, sharing } = registry;
  const url = await startSharing(admin, { interface: 'own' });
  const [first, { fingerprint }] = [await authorityOf(url), await siteOf(admin)];
  const accepts = async (ca, host) => typeof (await meet(registry, ca, host)) !== 'string';
  const change = async (settings) => (await admin.patch(SHARING, settings)).body;
  expect(await accepts(first, '192.168.7.7')).toBe(false);

  // These are only certified. The listener stays on the interface's first address.
  interfaces = ['127.0.0.1', '192.168.7.7', '203.0.113.7'].map((address) => ({
    name: 'own',
    address,
    isLoopback: false,
  }));
  await sharing.refresh();
  expect([await accepts(first, '192.168.7.7'), await accepts(first, '203.0.113.7')]).toEqual([
    true,
    false,
  ]);
  expect(await change({ hostName: 'Skills.Office.Internal' })).toMatchObject({ publicHost: null });
  expect([await accepts(first, 'skills.office.internal'), await authorityOf(url)]).toEqual([
    true,
    first,
  ]);

  for (const host of ['skills.example.com', 'studio', '203.0.113.7']) {
    expect(await change({ hostName: host })).toMatchObject({ publicHost: host, fingerprint });
    expect(await meet(registry, first, host)).toMatch(/permitted subtree|certificate/);
    expect(await accepts(await authorityOf(url), host)).toBe(true);
  }
  await change({ hostName: 'skills.example.com' });
  expect(await accepts(first, '192.168.7.7')).toBe(true);
});

test('it is renewed long before it expires, bears a clock that is months out, and recovers from a worse one', async () => {
  const registry = await startRegistry();
  const ca = await authorityOf(await startSharing(registry.admin));
  const after = async (days) => {
    registry.advanceClock(days * DAY_MS);
    await registry.sharing.refresh();
    return meet(registry, ca, 'localhost');
  };
  const first = await after(0);
  expect((await after(29)).serialNumber).toBe(first.serialNumber);
  expect((await after(2)).validToDate - first.validToDate).toBeGreaterThan(30 * DAY_MS);
  expect(await after(300)).toHaveProperty('serialNumber');
  expect(await after(3000)).toContain('not yet valid');
  expect(await after(-3331 - 330)).toHaveProperty('serialNumber');
});

test('the fingerprint survives a restore with secret.key; without it the owner is told, and can put it back', async () => {
  const [first, second] = [await startRegistry(), await startRegistry()];
  const ca = await authorityOf(await startSharing(first.admin));
  const { fingerprint } = await siteOf(first.admin);
  await first.admin.post(BACKUPS);
  await first.services.runner.runDue();
  const [{ path }] = (await first.admin.get(BACKUPS)).body.backups;
  expect(readFileSync(path, 'latin1')).not.toContain('PRIVATE KEY');
  await second.admin.post(`${BACKUPS}/restore`, { path });
  await second.close();
  const restart = async () => {
    const registry = await startRegistry({ folder: second.folder });
    await startSharing(registry.admin);
    return { ...registry, state: registry.sharing.describe() };
  };

  const without = await restart();
  expect([without.state.fingerprintIsNew, without.state.fingerprint === fingerprint]).toEqual([
    'key_lost',
    false,
  ]);
  const told = await without.admin.patch(SHARING, {
    announcedFingerprint: without.state.fingerprint,
  });
  expect(told.body.fingerprintIsNew).toBeNull();
  await without.close();

  copyFileSync(join(first.folder, 'secret.key'), join(second.folder, 'secret.key'));
  const mended = await restart();
  expect(mended.state).toMatchObject({ fingerprint, fingerprintIsNew: null });
  expect(await meet(mended, ca, 'localhost')).toHaveProperty('serialNumber');
});

test('restoring a backup from before the first sharing keeps the fingerprint', async () => {
  const { admin, services, folder, close } = await startRegistry();
  await admin.post(BACKUPS);
  await services.runner.runDue();
  await startSharing(admin);
  const { fingerprint } = await siteOf(admin);
  await admin.post(`${BACKUPS}/restore`, { path: (await admin.get(BACKUPS)).body.backups[0].path });
  await close();
  const restored = await startRegistry({ folder });
  await startSharing(restored.admin);
  expect((await siteOf(restored.admin)).fingerprint).toBe(fingerprint);
});

test('the owner of a team that was on plain http is told that it needs the fingerprint', async () => {
  const registry = await startRegistry();
  await addPerson(registry);
  await startSharing(registry.admin);
  expect(registry.sharing.describe().fingerprintIsNew).toBe('first');
});
