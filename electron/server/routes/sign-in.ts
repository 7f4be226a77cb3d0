import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Services } from '#core/data-folder/open.ts';
import { nameKeyOf } from '#core/database/names.ts';
import { signInRoutes } from '#shared/accounts/sign-in-routes.ts';
import { failure } from '#shared/errors/app-error.ts';
import { handle } from '../handle.ts';
import { byAddress, throttle } from '../throttle.ts';

const byName = ({ body }: FastifyRequest) => nameKeyOf((body as { name: string }).name);

export function signInHandlers(
  app: FastifyInstance,
  { accounts, signIn, invites }: Services,
): void {
  // The narrowest comes first and stops the others counting, so one guesser cannot lock a person out.
  const guessCounters = [
    throttle(app, 10, (request) => `${request.ip} ${byName(request)}`),
    throttle(app, 100, byAddress),
    throttle(app, 100, byName),
  ];

  handle(app, signInRoutes, {
    options: () => ({ passwords: app.listener.isShared || accounts.hasPasswords() }),
    async withPassword({ body, request }) {
      for (const count of guessCounters) await count(request);
      return signIn.withPassword(body.name, body.password, request.ip);
    },
    redeemLink({ body, request }) {
      if (app.listener.isShared) throw failure('owner_not_shared');
      return signIn.redeemLink(body.code, request.ip);
    },
    readLink: ({ body }) => invites.readLink(body.code),
    join: ({ body, request }) => invites.join(body, request.ip),
    reset: ({ body, request }) => signIn.reset(body, request.ip),
  });
}
