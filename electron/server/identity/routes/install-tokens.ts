import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/identity/domain.ts';
import { handle } from '#server/platform/handle.ts';
import { installTokenRoutes } from '#shared/identity/install-tokens/routes.ts';

export function installTokenHandlers(
  app: FastifyInstance,
  { installTokens: tokens }: Services,
): void {
  handle(app, installTokenRoutes, {
    ownTokens: ({ caller, query }) => tokens.list(query, caller.id),
    createToken: ({ caller, body }) => tokens.create(caller, body),
    revokeOwnToken: ({ caller, params }) => tokens.revoke(caller, params.id, caller.id),
    tokens: ({ query }) => tokens.list(query),
    revokeToken: ({ caller, params }) => tokens.revoke(caller, params.id),
  });
}
