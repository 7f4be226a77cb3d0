import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/data-folder/open.ts';
import { keyRoutes } from '#shared/keys/routes.ts';
import { handle } from '../handle.ts';

export function keyHandlers(app: FastifyInstance, { keys }: Services): void {
  handle(app, keyRoutes, {
    list: ({ query }) => keys.list(query),
    create: ({ caller, body }) => keys.create(caller, body),
    get: ({ params }) => keys.get(params.id),
    update: ({ caller, params, body }) => keys.update(caller, params.id, body),
    remove: ({ caller, params }) => keys.remove(caller, params.id),
  });
}
