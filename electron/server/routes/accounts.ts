import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/data-folder/open.ts';
import { accountRoutes } from '#shared/accounts/routes.ts';
import { handle } from '../handle.ts';

export function accountHandlers(
  app: FastifyInstance,
  { accounts, accountRemoval, tokens, invites }: Services,
): void {
  handle(app, accountRoutes, {
    list: ({ query }) => accounts.list(query),
    create: ({ caller, body }) => accounts.create(caller, body),
    get: ({ params }) => accounts.get(params.id),
    update: ({ caller, params, body }) => accounts.update(caller, params.id, body),
    issued: ({ caller, params }) => accounts.issued(caller, params.id),
    revokeIssued: ({ caller, params, body }) => accounts.revokeIssued(caller, params.id, body.keep),
    belongings: ({ params }) => accountRemoval.belongings(params.id),
    remove: ({ caller, params, query }) =>
      accountRemoval.remove(caller, params.id, query.keep.split(',')),
    createResetLink: ({ caller, params }) => accounts.createResetLink(caller, params.id),
    tokens: ({ caller, params, query }) => tokens.list(caller, params.id, query),
    createToken: ({ caller, params, body }) => tokens.create(caller, params.id, body),
    revokeToken: ({ caller, params }) => tokens.revoke(caller, params.id, params.tokenId),
    invites: ({ query }) => invites.list(query),
    invite: ({ caller, body }) => invites.create(caller, body),
    withdrawInvite: ({ caller, params }) => invites.withdraw(caller, params.id),
  });
}
