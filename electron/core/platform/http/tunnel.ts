import { request as requestHttp } from 'node:http';
import { isIP, type Socket } from 'node:net';
import type { SecureContext } from 'node:tls';
import { codeOf } from './code-of.ts';
import { hostOf } from './host-of.ts';
import { portOf } from './port-of.ts';
import { ProxyError } from './proxy-error.ts';
import type { ProxyServer } from './proxy-settings.ts';

export interface TunnelOptions {
  /** The authorities to trust, for a proxy that itself speaks https. */
  trust: () => Promise<SecureContext>;
  signal?: AbortSignal;
}

const CONNECT_MS = 4000;
/** The proxy answers once it has found and reached the host. */
const ANSWER_MS = 10_000;

/** Resolves to a socket that leads through the proxy to `host:port`. Nothing has been sent on it. */
export async function openTunnel(
  proxy: ProxyServer,
  host: string,
  port: number,
  { trust, signal }: TunnelOptions,
): Promise<Socket> {
  const target = `${isIP(host) === 6 ? `[${host}]` : host}:${port}`;
  const isSecure = proxy.url.protocol === 'https:';
  const proxyHost = hostOf(proxy.url);
  const open = isSecure ? (await import('node:https')).request : requestHttp;
  const request = open({
    host: proxyHost,
    port: portOf(proxy.url),
    method: 'CONNECT',
    path: target,
    headers: { host: target, connection: 'keep-alive', ...proxy.headers },
    agent: false,
    timeout: CONNECT_MS,
    signal,
    // Left to itself, Node would expect the proxy to have the certificate of the `host` header.
    ...(isSecure && { secureContext: await trust(), servername: isIP(proxyHost) ? '' : proxyHost }),
  });

  return new Promise((resolve, reject) => {
    request.on('socket', (socket) => socket.once('connect', () => socket.setTimeout(ANSWER_MS)));
    request.on('timeout', () =>
      request.destroy(
        request.socket?.connecting ? new Error('ETIMEDOUT') : refusalBy(proxy, target, 'ETIMEDOUT'),
      ),
    );
    request.on('error', (error) =>
      reject(signal?.aborted || error instanceof ProxyError ? error : absenceOf(proxy, error)),
    );
    request.on('connect', ({ statusCode: status = 0 }, socket) => {
      if (status < 300) resolve(socket.setTimeout(0));
      else {
        socket.destroy();
        reject(refusalBy(proxy, target, status));
      }
    });
    request.end();
  });
}

function absenceOf(proxy: ProxyServer, error: unknown): ProxyError {
  return new ProxyError('proxy_unreachable', { proxy: nameOf(proxy), code: codeOf(error) });
}

export function refusalBy(proxy: ProxyServer, host: string, status: number | 'ETIMEDOUT') {
  const details = { proxy: nameOf(proxy), host, status };
  // Some proxies answer a wrong password with a 401.
  if (status === 407 || status === 401) return new ProxyError('proxy_login', details);
  const hasTried = status === 'ETIMEDOUT' || status >= 500;
  return new ProxyError(hasTried ? 'proxy_no_route' : 'proxy_refused', details);
}

export function nameOf({ url }: ProxyServer): string {
  return `${url.hostname}:${portOf(url)}`;
}
