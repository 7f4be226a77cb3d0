import { Agent as HttpAgent, type ClientRequestArgs } from 'node:http';
import type { Socket } from 'node:net';
import type { SecureContext } from 'node:tls';
import { chooseProxy } from '#core/http/choose-proxy.ts';
import { hostOf } from '#core/http/host-of.ts';
import { portOf } from '#core/http/port-of.ts';
import { openTunnel } from '#core/http/tunnel.ts';

/** Node keeps a request's `signal` from its agent, so it is passed again under this name. */
export interface TunnelSignal {
  tunnelSignal?: AbortSignal;
}

const agents = new Map<string, Promise<HttpAgent>>();
let trusted: Promise<SecureContext> | undefined;

export function trust(): Promise<SecureContext> {
  return (trusted ??= import('#core/http/trust.ts').then(({ systemTrust }) =>
    systemTrust(process.env),
  ));
}

/** One for each registry, so that a key goes the same way as the proof that it may be sent. */
export function agentFor(url: URL): Promise<HttpAgent> {
  const agent = agents.get(url.origin) ?? makeAgent(url);
  agents.set(url.origin, agent);
  return agent;
}

async function makeAgent(url: URL): Promise<HttpAgent> {
  // Loading TLS takes a twentieth of an install.
  const Agent = url.protocol === 'https:' ? (await import('node:https')).Agent : HttpAgent;
  // A resumed TLS session shows no certificate to check.
  const settings = { keepAlive: true, maxCachedSessions: 0 };
  const agent = new Agent(settings);
  const proxy = await chooseProxy(url, { env: process.env });
  if (!proxy) return agent;

  // Plain http takes a tunnel too: the proxy is then handed no key to log, or to keep for a host
  // that it cannot reach.
  const secure = agent.createConnection.bind(agent);
  agent.createConnection = (options: ClientRequestArgs & TunnelSignal, done) => {
    const over = (socket: Socket) =>
      url.protocol === 'https:' ? secure({ ...options, socket } as ClientRequestArgs) : socket;
    openTunnel(proxy, hostOf(url), portOf(url), { trust, signal: options.tunnelSignal })
      .then(over)
      .then(
        (socket) => done?.(null, socket as Socket),
        (error: unknown) => done?.(error as Error, undefined as never),
      );
    return undefined;
  };
  return agent;
}
