import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/platform/domain.ts';
import { webhookRoutes } from '#shared/platform/webhooks/routes.ts';
import { handle } from '../handle.ts';

export function webhookHandlers(app: FastifyInstance, { webhooks }: Services): void {
  handle(app, webhookRoutes, {
    list: ({ query }) => webhooks.list(query),
    create: ({ caller, body }) => webhooks.create(caller, body),
    update: ({ caller, params, body }) => webhooks.update(caller, params.id, body),
    remove: ({ caller, params }) => webhooks.remove(caller, params.id),
    test: ({ caller, params }) => webhooks.test(caller, params.id),
  });
}
