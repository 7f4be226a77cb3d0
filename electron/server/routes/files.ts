import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/data-folder/open.ts';
import { failure } from '#shared/errors/app-error.ts';
import { fileRoutes } from '#shared/files/routes.ts';
import { LIMITS, MB } from '#shared/limits.ts';
import { collect } from '#core/http/collect.ts';
import { handle } from '../handle.ts';
import { uploadQueue } from '../transfers/uploads.ts';

const tooLarge = () => failure('blob_too_large', { limit: LIMITS.skillBytes / MB });

export function fileHandlers(parent: FastifyInstance, { files }: Services): void {
  const receive = uploadQueue();
  void parent.register((app, _options, done) => {
    // The body is the file, whatever type the client says that it has.
    app.removeAllContentTypeParsers();
    app.addContentTypeParser('*', (_request, _body, parsed) => parsed(null));

    handle(app, fileRoutes, {
      store({ request, reply }) {
        const { raw, headers } = request;
        const capacity = Number(headers['content-length'] ?? LIMITS.skillBytes);
        if (capacity > LIMITS.skillBytes) throw tooLarge();
        async function read() {
          const content = await collect(raw.iterator({ destroyOnReturn: false }), capacity);
          raw.resume();
          if (!content) throw tooLarge();
          return content;
        }
        return receive({ request, reply }, read, files.store);
      },
      read: ({ params: { sha256 } }) => ({ fileName: sha256, bytes: files.read(sha256) }),
    });
    done();
  });
}
