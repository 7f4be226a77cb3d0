import type { FastifyInstance } from 'fastify';
import { mayHoldLongInteger, parseExactly } from '#shared/platform/long-integers.ts';

/** Adds routes that pass JSON on to another program, so its whole numbers keep all their digits. */
export function withExactBodies(
  parent: FastifyInstance,
  addRoutes: (app: FastifyInstance) => void,
) {
  void parent.register((app, _options, done) => {
    const parseUsually = app.getDefaultJsonParser('error', 'error');
    app.removeContentTypeParser('application/json');
    app.addContentTypeParser(
      'application/json',
      { parseAs: 'string' },
      (request, body: string, parsed) => {
        void parseUsually(request, body, (error, value: unknown) => {
          const isRounded = !error && mayHoldLongInteger(body);
          parsed(error, isRounded ? parseExactly(body.trimStart()) : value);
        });
      },
    );
    addRoutes(app);
    done();
  });
}
