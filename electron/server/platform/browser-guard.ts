import { isIP } from 'node:net';
import { hostname } from 'node:os';
import type { FastifyInstance } from 'fastify';
import helmet from 'helmet';
import { failure } from '#shared/platform/errors.ts';

const CONTENT_SECURITY_POLICY = {
  defaultSrc: ["'self'"],
  // Monaco sets inline styles and embeds its icon font. Images fetched with a token are blobs.
  styleSrc: ["'self'", "'unsafe-inline'"],
  fontSrc: ["'self'", 'data:'],
  imgSrc: ["'self'", 'data:', 'blob:'],
  objectSrc: ["'none'"],
  baseUri: ["'none'"],
  formAction: ["'none'"],
  frameAncestors: ["'none'"],
};

/** Keeps other web pages out: by DNS rebinding (Host), by cross-site request (Origin), by framing. */
export function guardBrowsers(app: FastifyInstance): void {
  // Fastify's plugin for helmet would work the headers out again for every request.
  const setHeaders = helmet({
    contentSecurityPolicy: { useDefaults: false, directives: CONTENT_SECURITY_POLICY },
    strictTransportSecurity: false,
    // On plain http a browser ignores these two headers, and logs an error for each.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
  app.addHook('onRequest', (request, reply, done) =>
    setHeaders(request.raw, reply.raw, () => done()),
  );
  app.addHook('onRequest', ({ hostname: name, host, headers: { origin } }, _reply, done) => {
    const { names, publicUrl } = app.listener;
    if (!isOwnName(name.toLowerCase(), names())) throw failure('host_not_allowed', { host });
    // A proxy may replace the Host that the browser sent.
    if (
      origin !== undefined &&
      origin !== publicUrl &&
      URL.parse(origin)?.host !== host.toLowerCase()
    ) {
      throw failure('origin_not_allowed', { origin });
    }
    done();
  });
}

function isOwnName(name: string, configured: string[]): boolean {
  if (name === 'localhost' || isIP(name.replace(/^\[(.*)\]$/, '$1'))) return true;
  const machine = hostname().toLowerCase();
  const short = machine.replace(/\..*/, '');
  return [machine, short, `${short}.local`, ...configured].includes(name);
}
