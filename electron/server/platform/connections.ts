import type { IncomingMessage, ServerResponse } from 'node:http';
import type { FastifyInstance } from 'fastify';

/** How long requests in progress get to finish when the server stops. */
const CLOSE_GRACE_MS = 5000;
const IDLE_CHECK_MS = 25;

export function manageConnections(app: FastifyInstance): void {
  // Node would invite the body at once. Holding the invitation back until a request has been let in
  // means that curl never sends a large upload that is going to be refused.
  app.server.on('checkContinue', (request: IncomingMessage, response: ServerResponse) => {
    app.server.emit('request', request, response);
  });
  app.addHook('preParsing', async (request, reply) => {
    if (!request.routeOptions.config.streamsBody) sendContinue(request.raw, reply.raw);
  });

  app.addHook('preClose', () => {
    const idle = setInterval(() => app.server.closeIdleConnections(), IDLE_CHECK_MS).unref();
    const all = setTimeout(() => app.server.closeAllConnections(), CLOSE_GRACE_MS).unref();
    app.server.once('close', () => {
      clearInterval(idle);
      clearTimeout(all);
    });
  });
}

export function sendContinue(request: IncomingMessage, response: ServerResponse): void {
  if (request.headers.expect?.toLowerCase() === '100-continue') response.writeContinue();
}
