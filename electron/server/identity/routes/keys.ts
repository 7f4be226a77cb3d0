import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/identity/domain.ts';
import { handle } from '#server/platform/handle.ts';
import { keyRoutes } from '#shared/identity/keys/routes.ts';

export function keyHandlers(app: FastifyInstance, { keys }: Services): void {
  handle(app, keyRoutes, {
    list: ({ query }) => keys.list(query),
    create: ({ caller, body }) => keys.create(caller, body),
    get: ({ params }) => keys.get(params.id),
    update: ({ caller, params, body }) => keys.update(caller, params.id, body),
    remove: ({ caller, params }) => keys.remove(caller, params.id),
  });
}
