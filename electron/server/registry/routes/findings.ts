import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/registry/domain.ts';
import { handle } from '#server/platform/handle.ts';
import { findingRoutes } from '#shared/registry/findings/routes.ts';

export function findingHandlers(app: FastifyInstance, { findings }: Services): void {
  handle(app, findingRoutes, {
    listAccepted: ({ query }) => findings.listAccepted(query),
    accept: ({ caller, body }) => findings.accept(caller, body),
    reopen: ({ caller, params }) => findings.reopen(caller, params.id),
    recheck: () => findings.recheck(),
    listPublishedFindings: ({ query }) => findings.listPublishedFindings(query),
  });
}
