import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/registry/domain.ts';
import { handle } from '#server/platform/handle.ts';
import { libraryRoutes } from '#shared/registry/skills/organize-routes.ts';

export function libraryHandlers(app: FastifyInstance, { library }: Services): void {
  handle(app, libraryRoutes, {
    update: ({ caller, params, body }) => library.update(caller, params.id, body),
    move: ({ caller, params, body }) => library.move(caller, params.id, body),
    trash: ({ caller, params }) => library.trash(caller, params.id),
    untrash: ({ caller, params }) => library.untrash(caller, params.id),
    emptyTrash: ({ caller }) => library.emptyTrash(caller),
    bulk: ({ caller, body }) => library.bulk(caller, body),
    export: async ({ body }) => ({
      ...(await library.export(body.ids)),
      mediaType: 'application/zip' as const,
    }),
    tags: ({ query }) => library.tags(query),
  });
}
