import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/trials/domain.ts';
import { handle } from '#server/platform/handle.ts';
import { triggerRoutes } from '#shared/trials/triggers/routes.ts';

export function triggerHandlers(app: FastifyInstance, { triggers }: Services): void {
  handle(app, triggerRoutes, {
    get: ({ caller, query }) => triggers.get(caller, query),
    save: ({ caller, params, body }) => triggers.save(caller, params.name, body),
    run: ({ caller, body }) => triggers.run(caller, body),
  });
}
