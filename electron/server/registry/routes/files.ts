import type { FastifyInstance } from 'fastify';
import { collectBytes } from '#core/platform/http/collect.ts';
import type { Services } from '#core/registry/domain.ts';
import { handle } from '#server/platform/handle.ts';
import { uploadQueue } from '#server/platform/transfers/uploads.ts';
import { LIMITS, MB } from '#shared/platform/limits.ts';
import { failure } from '#shared/registry/errors.ts';
import { fileRoutes } from '#shared/registry/files/routes.ts';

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
          const content = await collectBytes(raw.iterator({ destroyOnReturn: false }), capacity);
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
