import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/trials/domain.ts';
import { handle } from '#server/platform/handle.ts';
import { cardRoutes } from '#shared/trials/personas/card-routes.ts';
import { personaRoutes } from '#shared/trials/personas/routes.ts';

export function personaHandlers(app: FastifyInstance, { personas, cards }: Services): void {
  handle(app, personaRoutes, {
    list: ({ caller, query }) => personas.list(caller, query),
    create: ({ caller, body }) => personas.create(caller, body),
    get: ({ caller, params, query }) => personas.get(caller, params.id, query.version),
    update: ({ caller, params, body }) => personas.update(caller, params.id, body),
    remove: ({ caller, params }) => personas.remove(caller, params.id),
  });
  handle(app, cardRoutes, {
    list: ({ caller, query }) => cards.list(caller, query),
    create: ({ caller, body }) => cards.create(caller, body),
    update: ({ caller, params, body }) => cards.update(caller, params.id, body),
    remove: ({ caller, params }) => cards.remove(caller, params.id),
  });
}
