import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/registry/domain.ts';
import { handle } from '#server/platform/handle.ts';
import { draftRoutes } from '#shared/registry/drafts/routes.ts';

export function draftHandlers(app: FastifyInstance, { drafts }: Services): void {
  handle(app, draftRoutes, {
    list: ({ caller, query }) => drafts.list(caller, query),
    open: ({ caller, params }) => drafts.open(caller, params.id),
    create: ({ caller, body }) => drafts.create(caller, body),
    get: ({ params }) => drafts.get(params.id),
    update: ({ caller, params, body }) => drafts.update(caller, params.id, body),
    checks: ({ params }) => drafts.checks(params.id),
    merge: ({ caller, params, body }) => drafts.merge(caller, params.id, body.revision),
    save: ({ caller, params, body }) => drafts.save(caller, params.id, body),
    discard: ({ caller, params }) => drafts.discard(caller, params.id),
  });
}
