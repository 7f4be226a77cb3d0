import type { FastifyInstance } from 'fastify';

/**
 * Adds routes whose bodies are left unparsed, for a protocol that reads them itself and answers a
 * faulty one in its own way.
 */
export function withRawBodies(parent: FastifyInstance, addRoutes: (app: FastifyInstance) => void) {
  void parent.register((app, _options, done) => {
    app.removeAllContentTypeParsers();
    app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, parsed) =>
      parsed(null, body),
    );
    addRoutes(app);
    done();
  });
}
