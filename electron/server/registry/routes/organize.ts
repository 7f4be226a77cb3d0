import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/registry/domain.ts';
import { handle } from '#server/platform/handle.ts';
import { organizeRoutes } from '#shared/registry/skills/organize-routes.ts';

export function organizeHandlers(app: FastifyInstance, { organize }: Services): void {
  handle(app, organizeRoutes, {
    update: ({ caller, params, body }) => organize.update(caller, params.id, body),
    move: ({ caller, params, body }) => organize.move(caller, params.id, body),
    trash: ({ caller, params }) => organize.trash(caller, params.id),
    untrash: ({ caller, params }) => organize.untrash(caller, params.id),
    emptyTrash: ({ caller, query }) => organize.emptyTrash(caller, query.kind),
    bulk: ({ caller, body }) => organize.bulk(caller, body),
    export: async ({ body }) => ({
      ...(await organize.export(body.ids)),
      mediaType: 'application/zip' as const,
    }),
    tags: ({ query }) => organize.tags(query),
  });
}
