import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/registry/domain.ts';
import { handle } from '#server/platform/handle.ts';
import { addingRoutes } from '#shared/registry/sources/adding.ts';
import { sourceRequestRoutes, sourceRoutes } from '#shared/registry/sources/routes.ts';

export function sourceHandlers(app: FastifyInstance, services: Services): void {
  const { sources, addingSources, sourceRequests } = services;
  handle(app, sourceRoutes, {
    list: ({ query }) => sources.list(query),
    preview: ({ caller, body }) => sources.preview(caller, body),
    create: ({ caller, body }) => sources.create(caller, body),
    get: ({ params }) => sources.get(params.id),
    entries: ({ params }) => sources.entries(params.id),
    update: ({ caller, params, body }) => sources.update(caller, params.id, body),
    sync: ({ caller, params }) => sources.sync(caller, params.id),
    remove: ({ caller, params }) => sources.remove(caller, params.id),
    decisions: ({ query }) => sources.decisions(query),
    decide: ({ caller, params, body }) => sources.decide(caller, params.id, body),
  });
  handle(app, addingRoutes, {
    add: ({ caller, body }) => addingSources.add(caller, body),
    addByKey({ caller, body }) {
      addingSources.assertMayFollow(caller.key);
      return addingSources.add(caller, body);
    },
    previewByKey({ caller, body }) {
      addingSources.assertMayFollow(caller.key);
      return sources.preview(caller, body);
    },
    offers: () => addingSources.offers(),
  });
  handle(app, sourceRequestRoutes, {
    create: ({ caller, body }) => sourceRequests.create(caller, caller.id, body),
    createByKey: ({ caller, body }) => sourceRequests.create(caller, caller.key.accountId, body),
    listOwn: ({ caller, query }) => sourceRequests.listOwn(caller.id, query),
    withdraw: ({ caller, params }) => sourceRequests.withdraw(caller, params.id),
    list: ({ query }) => sourceRequests.list(query),
    decline: ({ caller, params, body }) => sourceRequests.decline(caller, params.id, body.reason),
  });
}
