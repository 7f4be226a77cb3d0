import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/trials/domain.ts';
import { handle } from '#server/platform/handle.ts';
import { modelRoutes } from '#shared/trials/models/routes.ts';

export function modelHandlers(app: FastifyInstance, { models }: Services): void {
  handle(app, modelRoutes, {
    list: ({ query }) => models.list(query),
    create: ({ caller, body }) => models.create(caller, body),
    get: ({ params }) => models.get(params.id),
    update: ({ caller, params, body }) => models.update(caller, params.id, body),
    remove: ({ caller, params }) => models.remove(caller, params.id),
    test: ({ params }) => models.test(params.id),
    testUnsaved: ({ body }) => models.testUnsaved(body),
    listUsage: ({ query }) => models.listUsage(query),
    setAllowance: ({ caller, params, body }) =>
      models.setAllowance(caller, params.id, body.dailyTokens),
    ownUsage: ({ caller }) => models.ownUsage(caller),
    listUsable: ({ caller, query }) => models.listUsable(caller, query),
    settings: ({ caller, query }) => models.settings(caller, query.conversationId),
    changeSetting: ({ caller, body }) => models.changeSetting(caller, body),
  });
}
