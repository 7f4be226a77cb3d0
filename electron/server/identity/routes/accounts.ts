import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/identity/domain.ts';
import { handle } from '#server/platform/handle.ts';
import { accountRoutes } from '#shared/identity/accounts/routes.ts';

export function accountHandlers(
  app: FastifyInstance,
  { accounts, tokens, invites }: Services,
): void {
  handle(app, accountRoutes, {
    list: ({ query }) => accounts.list(query),
    create: ({ caller, body }) => accounts.create(caller, body),
    get: ({ params }) => accounts.get(params.id),
    update: ({ caller, params, body }) => accounts.update(caller, params.id, body),
    issued: ({ caller, params }) => accounts.issued(caller, params.id),
    revokeIssued: ({ caller, params, body }) => accounts.revokeIssued(caller, params.id, body.keep),
    createResetLink: ({ caller, params }) => accounts.createResetLink(caller, params.id),
    tokens: ({ caller, params, query }) => tokens.list(caller, params.id, query),
    createToken: ({ caller, params, body }) => tokens.create(caller, params.id, body),
    revokeToken: ({ caller, params }) => tokens.revoke(caller, params.id, params.tokenId),
    invites: ({ query }) => invites.list(query),
    invite: ({ caller, body }) => invites.create(caller, body),
    withdrawInvite: ({ caller, params }) => invites.withdraw(caller, params.id),
  });
}
