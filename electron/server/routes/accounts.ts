import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/data-folder/open.ts';
import { accountRoutes } from '#shared/accounts/routes.ts';
import { handle } from '../handle.ts';

export function accountHandlers(app: FastifyInstance, { accounts }: Services): void {
  handle(app, accountRoutes, {
    redeemLink: ({ body, request }) => accounts.redeemLink(body.code, request.ip),
    me: ({ caller }) => caller.account,
  });
}
