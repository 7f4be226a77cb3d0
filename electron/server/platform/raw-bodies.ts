import type { FastifyInstance } from 'fastify';

/** For the routes of another protocol, which reads its own bodies and answers a faulty one in its own way. */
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
