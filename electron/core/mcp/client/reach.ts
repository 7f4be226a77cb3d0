import type { Socket } from 'node:net';
import { Fault, fault, proxyProblem } from '#shared/mcp/problems.ts';
import { codeOf } from '../../http/code-of.ts';
import { hostOf } from '../../http/host-of.ts';
import { mayForward, type OutgoingClient, type Route } from '../../http/outgoing.ts';
import { portOf } from '../../http/port-of.ts';
import { proxyErrorIn } from '../../http/proxy-error.ts';
import { nameOf } from '../../http/tunnel.ts';
import { until } from './deadline.ts';
import type { Steps } from './steps.ts';

// The steps below HTTP, taken one by one so that each has its own time and its own failure.

/** How a server's host is found and called. `fetch` follows no redirect. */
export interface Gate {
  outgoing: OutgoingClient;
  route(url: URL): Promise<Route>;
  fetch(url: string | URL, init?: RequestInit): Promise<Response>;
}

/** Lets every address through. */
export function openGate(outgoing: OutgoingClient): Gate {
  return {
    outgoing,
    async route(url) {
      const proxy = await outgoing.proxyFor(url);
      return proxy ? { proxy } : { addresses: await resolveHost(outgoing, url) };
    },
    fetch: (url, init) => outgoing.fetch(url, init),
  };
}

/** Passes the steps of the address, the connection and TLS, or throws the Fault of one. */
export async function reach(gate: Gate, address: string, steps: Steps, signal: AbortSignal) {
  const url = parseAddress(address);
  const route = await until([signal], () => gate.route(url));
  steps.pass(route.addresses?.join(', ') ?? url.hostname);

  const socket = await until([signal], (limit) =>
    gate.outgoing.connect(url, route, limit).catch((error: unknown) => {
      if (!mayForward(url, route, error)) throw unreachable(url, error);
    }),
  );
  try {
    steps.pass(
      route.proxy
        ? `${nameOf(route.proxy)} → ${url.hostname}:${portOf(url)}`
        : `${socket?.remoteAddress ?? ''}:${socket?.remotePort ?? ''}`,
    );
    if (socket && url.protocol === 'https:') {
      steps.pass(await until([signal], (limit) => checkTls(gate.outgoing, url, socket, limit)));
    }
  } finally {
    socket?.destroy();
  }
}

function parseAddress(address: string): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) throw fault('address_invalid');
  if (url.username || url.password) throw fault('address_credentials');
  return url;
}

export function resolveHost(outgoing: OutgoingClient, url: URL): Promise<string[]> {
  return outgoing.resolve(url).catch((error: unknown) => {
    throw fault('host_unknown', { host: url.hostname, code: codeOf(error) });
  });
}

export function unreachable(url: URL, error: unknown): Fault {
  const { host, port } = url;
  const byProxy = proxyErrorIn(error);
  if (byProxy) {
    const wasAskedByName = String(byProxy.details.host).startsWith(`${url.hostname}:`);
    return byProxy.code === 'proxy_refused' && !wasAskedByName
      ? fault('proxy_wants_name', { proxy: byProxy.details.proxy ?? '', host })
      : new Fault(proxyProblem(byProxy));
  }
  const code = codeOf(error);
  if (code === 'bad port') return fault('port_blocked', { port });
  return code === 'ECONNREFUSED'
    ? fault('refused', { host })
    : fault('unreachable', { host, code });
}

/** Resolves to the TLS version and the last day of the certificate. */
async function checkTls(outgoing: OutgoingClient, url: URL, socket: Socket, signal: AbortSignal) {
  const secured = await outgoing.secure(url, socket, signal).catch((error: unknown) => {
    throw tlsFault(url, error);
  });
  try {
    const lastDay = new Date(secured.getPeerCertificate().valid_to).toISOString().slice(0, 10);
    return `${secured.getProtocol() ?? ''} · ${lastDay}`;
  } finally {
    secured.destroy();
  }
}

function tlsFault(url: URL, error: unknown): Fault {
  const [host, code] = [hostOf(url), codeOf(error)];
  if (/CERT_HAS_EXPIRED|CERT_NOT_YET_VALID/.test(code)) return fault('tls_expired', { host });
  if (code.includes('ALTNAME')) return fault('tls_wrong_name', { host });
  if (/CERT|SIGNATURE|ISSUER/.test(code)) return fault('tls_untrusted', { host, code });
  return /WRONG_VERSION|PACKET_LENGTH|EPROTO|ECONNRESET/.test(code)
    ? fault('tls_absent', { host: url.host })
    : unreachable(url, error);
}
