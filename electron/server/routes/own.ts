import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/data-folder/open.ts';
import { ownRoutes } from '#shared/accounts/own-routes.ts';
import { handle } from '../handle.ts';
import { byCaller, throttle } from '../throttle.ts';

export function ownHandlers(app: FastifyInstance, { signIn, tokens, keys }: Services): void {
  const countGuess = throttle(app, 10, byCaller);
  handle(app, ownRoutes, {
    get: ({ caller }) => caller.account,
    async changePassword({ caller, body, request }) {
      await countGuess(request);
      await signIn.changePassword({ ...caller, tokenId: caller.token?.id }, body);
    },
    signOut: ({ caller, body }) => signIn.signOut(caller, body.token),
    tokens: ({ caller, query }) => tokens.list(caller, caller.id, query),
    createToken: ({ caller, body }) => tokens.create(caller, caller.id, body),
    revokeToken: ({ caller, params }) => tokens.revoke(caller, caller.id, params.tokenId),
    keys: ({ caller, query }) => keys.list(query, caller.id),
    revokeKey: ({ caller, params }) => keys.remove(caller, params.id, caller.id),
  });
}
