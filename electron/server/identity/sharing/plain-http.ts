import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { BlockList, isIPv6, type Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { failure } from '#shared/identity/errors.ts';
import { AUTHORITY_PATH, type Address } from '#shared/platform/fingerprint.ts';
import { helpPage } from './help-page.ts';

interface Options {
  /** Behind a proxy, the addresses that may reach the registry. Otherwise all may who speak TLS. */
  proxies?: string[];
  publicAddress(): Address & { authority?: string };
}

const TLS_HANDSHAKE = 22;
export const CERTIFICATE_HEADERS = {
  'content-type': 'application/x-x509-ca-cert',
  'content-disposition': 'attachment; filename="skilldesk.crt"',
};

/** How long a connection that has not been admitted may last. */
const TIMEOUT_MS = 10_000;
/** Other connections get as long to finish as admitted requests do when the listener closes. */
const CLOSE_GRACE_MS = 5000;

/**
 * Sorts the connections to an app's port. Those not admitted go to a second server, which has no
 * route, reads no credential and only explains, so no mistake in a route can answer in the clear.
 */
export function divertPlainHttp(app: FastifyInstance, options: Options): void {
  const { server } = app;
  const explain = (request: IncomingMessage, response: ServerResponse) =>
    answer(request, response, options);
  const explainer = createServer(explain).on('checkContinue', explain);
  const proxies = options.proxies && rangesOf(options.proxies);
  const accepters = server.listeners('connection') as ((socket: Socket) => void)[];
  const [admitted, others] = [new Set<Socket>(), new Set<Socket>()];

  server.removeAllListeners('connection').on('connection', (socket: Socket) => {
    const timer = setTimeout(() => socket.destroy(), TIMEOUT_MS).unref();
    others.add(socket);
    socket.on('error', () => socket.destroy());
    socket.once('close', () => {
      clearTimeout(timer);
      others.delete(socket);
      admitted.delete(socket);
    });
    socket.once('readable', () => {
      const first = socket.read() as Buffer | null;
      if (!first) return void socket.destroy();
      socket.unshift(first);
      const isAdmitted = proxies?.check(socket.remoteAddress ?? '') ?? first[0] === TLS_HANDSHAKE;
      if (!isAdmitted) return void explainer.emit('connection', socket);
      clearTimeout(timer);
      others.delete(socket);
      admitted.add(socket);
      for (const accept of accepters) accept.call(server, socket);
    });
  });

  app.addHook('preClose', () => {
    const destroy = (sockets: Set<Socket>) => sockets.forEach((socket) => socket.destroy());
    destroy(others);
    // The http server knows nothing of a connection that stalls in its handshake.
    setTimeout(destroy, CLOSE_GRACE_MS, admitted).unref();
  });
}

/**
 * The answer is never a redirect: a program would follow it, and go on sending its key in the clear
 * first.
 */
function answer(
  { method, url = '/', headers, socket }: IncomingMessage,
  response: ServerResponse,
  options: Options,
): void {
  const publicAddress = options.publicAddress();
  const send = (status: number, kind: Record<string, string>, body: string) =>
    response
      .writeHead(status, {
        ...kind,
        connection: 'close',
        'cache-control': 'no-store',
        'content-security-policy':
          "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
        'x-content-type-options': 'nosniff',
      })
      .end(body);
  const path = method === 'GET' || method === 'HEAD' ? url.replace(/\?.*/, '') : undefined;
  const refusal = options.proxies
    ? failure('proxy_required', { url: publicAddress.url, address: socket.remoteAddress ?? '' })
    : failure('https_required', { url: publicAddress.url });

  if (path === '/' && !options.proxies) {
    const page = helpPage(publicAddress, headers['accept-language']);
    send(200, { 'content-type': 'text/html; charset=utf-8' }, page);
  } else if (path === AUTHORITY_PATH && publicAddress.authority) {
    send(200, CERTIFICATE_HEADERS, publicAddress.authority);
  } else if (path === '/' || headers['user-agent']?.startsWith('git/')) {
    // This answer is for a person to read. git shows the body of a refusal only if it is plain
    // text.
    send(refusal.status, { 'content-type': 'text/plain; charset=utf-8' }, `${refusal.message}\n`);
  } else {
    const body = JSON.stringify({ error: refusal.toBody() });
    send(refusal.status, { 'content-type': 'application/json' }, body);
  }
}

/** The listener has only IPv4 callers. */
function rangesOf(ranges: string[]): BlockList {
  const list = new BlockList();
  for (const [address = '', bits = 32] of ranges.map((range) => range.split('/'))) {
    if (!isIPv6(address)) list.addSubnet(address, Number(bits));
  }
  return list;
}
