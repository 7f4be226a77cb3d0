import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/personal/domain.ts';
import { handle } from '#server/platform/handle.ts';
import { promptRoutes } from '#shared/personal/prompts/routes.ts';

export function promptHandlers(app: FastifyInstance, { prompts }: Services): void {
  handle(app, promptRoutes, {
    list: ({ query }) => prompts.list(query),
    create: ({ caller, body }) => prompts.create(caller, body),
    get: ({ params }) => prompts.get(params.id),
    update: ({ caller, params, body }) => prompts.update(caller, params.id, body),
    move: ({ caller, params, body }) => prompts.move(caller, params.id, body),
    remove: ({ caller, params }) => prompts.remove(caller, params.id),
    listOffered: ({ query }) => prompts.listOffered(query),
    getOffered: ({ params }) => prompts.getOffered(params.id),
  });
}
