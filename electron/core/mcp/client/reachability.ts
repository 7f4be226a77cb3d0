import type { Socket } from 'node:net';
import { codeOf } from '#core/platform/http/code-of.ts';
import { mayForward, type OutgoingClient, type Route } from '#core/platform/http/outgoing.ts';
import { portOf } from '#core/platform/http/port-of.ts';
import { nameOf } from '#core/platform/http/tunnel.ts';
import { fault } from '#shared/mcp/servers/problems.ts';
import { untilAborted } from './deadline.ts';
import { networkFault } from './network-fault.ts';
import type { Steps } from './steps.ts';

// The steps below HTTP, taken one by one so that each has its own time and its own failure.

/** How a server's host is found and called. `fetch` follows no redirect. */
export interface NetworkPolicy {
  outgoing: OutgoingClient;
  route(url: URL): Promise<Route>;
  fetch(url: string | URL, init?: RequestInit): Promise<Response>;
}

/** The policy that lets every address through. */
export function unrestrictedNetwork(outgoing: OutgoingClient): NetworkPolicy {
  return {
    outgoing,
    async route(url) {
      const proxy = await outgoing.proxyFor(url);
      return proxy ? { proxy } : { addresses: await resolveHost(outgoing, url) };
    },
    fetch: (url, init) => outgoing.fetch(url, init),
  };
}

/** Checks the address, the connection and TLS, and throws the Fault of the first step that fails. */
export async function checkReachable(
  network: NetworkPolicy,
  address: string,
  steps: Steps,
  signal: AbortSignal,
) {
  const url = parseAddress(address);
  const route = await untilAborted([signal], () => network.route(url));
  steps.pass(route.addresses?.join(', ') ?? url.hostname);

  const socket = await untilAborted([signal], (limit) =>
    network.outgoing.connect(url, route, limit).catch((error: unknown) => {
      if (!mayForward(url, route, error)) throw networkFault(url, error);
    }),
  );
  try {
    steps.pass(
      route.proxy
        ? `${nameOf(route.proxy)} → ${url.hostname}:${portOf(url)}`
        : `${socket?.remoteAddress ?? ''}:${socket?.remotePort ?? ''}`,
    );
    if (socket && url.protocol === 'https:') {
      steps.pass(
        await untilAborted([signal], (limit) => checkTls(network.outgoing, url, socket, limit)),
      );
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
    const values = { host: url.hostname, code: codeOf(error) };
    throw fault('host_unknown', values);
  });
}

/** Resolves to the TLS version and the last day of the certificate. */
async function checkTls(outgoing: OutgoingClient, url: URL, socket: Socket, signal: AbortSignal) {
  const secured = await outgoing.secure(url, socket, signal).catch((error: unknown) => {
    // A server that speaks no TLS may simply hang up.
    const isHungUp = codeOf(error) === 'ECONNRESET';
    throw isHungUp ? fault('tls_absent', { host: url.host }) : networkFault(url, error);
  });
  try {
    const lastDay = new Date(secured.getPeerCertificate().valid_to).toISOString().slice(0, 10);
    return `${secured.getProtocol() ?? ''} · ${lastDay}`;
  } finally {
    secured.destroy();
  }
}
