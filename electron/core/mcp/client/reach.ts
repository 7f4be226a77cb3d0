import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { connect, isIP, type LookupFunction, type Socket } from 'node:net';
import { connect as secure } from 'node:tls';
import { fault } from '#shared/mcp/problems.ts';
import { codeOf } from '../../http/code-of.ts';
import { portOf } from '../../http/port-of.ts';

// The steps below HTTP, taken one by one so that each has its own time and its own failure.

/** How a server's host is found and called. Neither follows a redirect. */
export interface Gate {
  resolve(url: URL): Promise<string[]>;
  fetch(url: string | URL, init?: RequestInit): Promise<Response>;
}

export const OPEN_GATE: Gate = {
  resolve: resolveHost,
  fetch: (url, init) => fetch(url, { ...init, redirect: 'manual' }),
};

export function parseAddress(address: string): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) throw fault('address_invalid');
  if (url.username || url.password) throw fault('address_credentials');
  return url;
}

const hostOf = ({ hostname }: URL) => hostname.replace(/^\[(.*)\]$/, '$1');

export async function resolveHost(url: URL): Promise<string[]> {
  const found = await lookup(hostOf(url), { all: true }).catch((error: unknown) => {
    throw fault('host_unknown', { host: url.hostname, code: codeOf(error) });
  });
  return found.map(({ address }) => address);
}

/** A socket's options for going to these addresses, without asking for the host's again. */
export function pinnedTo(addresses: string[]) {
  const found = addresses.map((address) => ({ address, family: isIP(address) }));
  const lookup: LookupFunction = (_host, _options, answer) => process.nextTick(answer, null, found);
  return { lookup, autoSelectFamily: true };
}

export async function openSocket(
  url: URL,
  addresses: string[],
  signal: AbortSignal,
): Promise<Socket> {
  const port = portOf(url);
  const socket = connect({ host: hostOf(url), port, signal, ...pinnedTo(addresses) }).on(
    'error',
    () => undefined,
  );
  await once(socket, 'connect').catch((error: unknown) => {
    throw unreachable(url, error);
  });
  return socket;
}

export function unreachable({ host, port }: URL, error: unknown) {
  const code = codeOf(error);
  if (code === 'bad port') return fault('port_blocked', { port });
  return code === 'ECONNREFUSED'
    ? fault('refused', { host })
    : fault('unreachable', { host, code });
}

/** Resolves to the TLS version and the last day of the certificate. */
export async function checkTls(url: URL, socket: Socket): Promise<string> {
  const host = hostOf(url);
  const secured = secure({ socket, host, servername: isIP(host) ? undefined : host });
  try {
    await once(
      secured.on('error', () => undefined),
      'secureConnect',
    );
    const lastDay = new Date(secured.getPeerCertificate().valid_to).toISOString().slice(0, 10);
    return `${secured.getProtocol() ?? ''} · ${lastDay}`;
  } catch (error) {
    const code = codeOf(error);
    if (/CERT_HAS_EXPIRED|CERT_NOT_YET_VALID/.test(code)) throw fault('tls_expired', { host });
    if (code.includes('ALTNAME')) throw fault('tls_wrong_name', { host });
    if (/CERT|SIGNATURE|ISSUER/.test(code)) throw fault('tls_untrusted', { host, code });
    throw /WRONG_VERSION|PACKET_LENGTH|EPROTO|ECONNRESET/.test(code)
      ? fault('tls_absent', { host: url.host })
      : unreachable(url, error);
  } finally {
    secured.destroy();
  }
}
