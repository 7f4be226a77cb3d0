import { networkInterfaces } from 'node:os';
import { getCACertificates, setDefaultCACertificates } from 'node:tls';
import { clientOf } from './client.js';

export const ACCOUNTS = '/admin/v1/accounts';
export const SHARING = '/admin/v1/sharing';
export const PASSWORD = 'a long enough password';

/** Tests share on this alone, so that nothing listens on a real network. */
export const [LOOPBACK] = Object.entries(networkInterfaces()).find(
  ([, [{ internal }]]) => internal,
);

/** Of the registries that `startSharing` has shared. */
export const fingerprints = new Set();

let people = 0;

/** Invites someone and joins as them. Resolves to a client that is signed in, with their account. */
export async function addPerson({ url, admin }, role = 'user', name = `Person ${++people}`) {
  const { code } = (await admin.post('/admin/v1/invites', { role })).body;
  const { token } = (await clientOf(url).post('/auth/v1/join', { code, name, password: PASSWORD }))
    .body;
  const client = clientOf(url, token);
  return { ...client, ...(await client.get('/api/v1/me')).body };
}

export const siteOf = async (client) => (await client.get('/api/v1/site')).body;

/** The certificate of the authority of the registry that is shared at this address. */
export async function authorityOf(url) {
  return (await fetch(`${url.replace('https:', 'http:')}/skilldesk.crt`)).text();
}

/**
 * Turns sharing on, and resolves to the address at which the test reaches the shared listener.
 * This process and the browsers that it opens then trust it; a command needs the fingerprint.
 */
export async function startSharing(admin, settings) {
  const { body } = await admin.patch(SHARING, {
    enabled: true,
    interface: LOOPBACK,
    port: 0,
    ...settings,
  });
  if (body.error) throw new Error(body.error.message);
  const scheme = ['none', 'proxy'].includes(body.encryption) ? 'http' : 'https';
  const url = `${scheme}://127.0.0.1:${body.listeningPort}`;
  if (body.fingerprint) fingerprints.add(body.fingerprint);
  if (body.fingerprint && body.interface === LOOPBACK) await trust(url);
  return url;
}

export async function trust(url) {
  setDefaultCACertificates([...getCACertificates(), await authorityOf(url)]);
}

/** Runs the device flow with `confirmer`, and resolves to a client with the key. */
export async function addMachine(url, confirmer, holder) {
  const anyone = clientOf(url);
  const { user_code, device_code } = (
    await anyone.post('/auth/v1/device/code', { machine: 'laptop' })
  ).body;
  await confirmer.post(`/api/v1/device-codes/${user_code}/approve`, holder);
  const grant_type = 'urn:ietf:params:oauth:grant-type:device_code';
  const { body } = await anyone.post('/auth/v1/device/token', { grant_type, device_code });
  return { ...clientOf(url, body.access_token), name: body.name };
}
