import type { Server as HttpsServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { createSecureContext, type SecureContext } from 'node:tls';
import type { FastifyInstance } from 'fastify';
import type { Listener } from '#server/platform/listener.ts';
import { failure } from '#shared/identity/errors.ts';
import { because } from '#shared/platform/errors/causes.ts';
import { AUTHORITY_PATH, type Address } from '#shared/platform/fingerprint.ts';
import { CERTIFICATE_HEADERS, divertPlainHttp } from './plain-http.ts';
import type { Plan } from './plan.ts';

/** Who the listener says that it is. This can change while it stays open. */
export interface Identity {
  /** The name or address in links. */
  host: string;
  tls?: { cert: string; key: string };
  /** This certificate is presented in place of `tls.cert` to callers who ask for `host` by name. */
  hostCertificate?: string;
  /** The authority, if the certificates are of Skilldesk's own making. */
  authority?: { certificate: string; fingerprint: string };
}

export type SharedListener = Awaited<ReturnType<typeof listen>>;

export async function listen(
  socket: Plan['socket'],
  first: Identity,
  createApp: (listener: Listener) => Promise<FastifyInstance>,
) {
  const { host, encryption, trustedProxies, publicUrl } = socket;
  let identity = first;
  let hostContext = contextForHost(first);
  let port = 0;

  const app = await createApp({
    isShared: true,
    publicUrl,
    trustedProxies,
    names: () => [identity.host, ...(publicUrl ? [new URL(publicUrl).hostname] : [])],
    tls: first.tls && {
      ...first.tls,
      SNICallback: (name, done) =>
        done(null, name.toLowerCase() === identity.host ? hostContext : undefined),
    },
  });
  const address = (): Address => ({
    url:
      publicUrl ?? new URL(`${identity.tls ? 'https' : 'http'}://${identity.host}:${port}`).origin,
    fingerprint: identity.authority?.fingerprint,
  });

  if (encryption === 'automatic') {
    app.get(AUTHORITY_PATH, { config: { access: 'public' } }, (_request, reply) =>
      reply.headers(CERTIFICATE_HEADERS).send(identity.authority?.certificate),
    );
  }
  if (encryption !== 'none') {
    divertPlainHttp(app, {
      // What comes by loopback has crossed no network.
      proxies: encryption === 'proxy' ? ['127.0.0.0/8', ...trustedProxies] : undefined,
      publicAddress: () => ({ ...address(), authority: identity.authority?.certificate }),
    });
  }

  try {
    await app.listen({ host, port: socket.port });
  } catch (cause) {
    await app.close();
    const { code = '' } = cause as NodeJS.ErrnoException;
    throw code === 'EADDRINUSE'
      ? failure('sharing_port_taken', { port: socket.port })
      : failure('sharing_cannot_listen', { port: socket.port, ...because(code) });
  }
  ({ port } = app.server.address() as AddressInfo);

  return {
    socket,
    port,
    address,
    /**
     * Changes the listener's identity. Open connections carry on, and new ones meet the new
     * certificate.
     */
    setIdentity(next: Identity) {
      if (next.tls && next.tls.cert !== identity.tls?.cert) {
        (app.server as unknown as HttpsServer).setSecureContext(next.tls);
        hostContext = contextForHost(next);
      }
      identity = next;
    },
    close: () => app.close(),
  };
}

function contextForHost({ tls, hostCertificate: cert }: Identity): SecureContext | undefined {
  return cert ? createSecureContext({ ...tls, cert }) : undefined;
}
