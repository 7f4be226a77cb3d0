import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/identity/domain.ts';
import { GuessLimit } from '#server/platform/guess-limit.ts';
import { handle } from '#server/platform/handle.ts';
import { signInRoutes } from '#shared/identity/accounts/sign-in-routes.ts';
import { failure } from '#shared/identity/errors.ts';

export function signInHandlers(
  app: FastifyInstance,
  { accounts, signIn, invites }: Services,
): void {
  // The narrowest comes first and stops the others counting, so one guesser cannot lock a person out.
  const byPair = new GuessLimit(10, 'sign_in_failed');
  const byAddress = new GuessLimit(100, 'sign_in_failed');
  const byName = new GuessLimit(100, 'sign_in_failed');

  handle(app, signInRoutes, {
    options: () => ({ passwords: app.listener.isShared || accounts.hasPasswords() }),
    withPassword({ body: { name, password }, request: { ip } }) {
      const guessed = signIn.guessKeyOf(name);
      return byPair.run(`${ip} ${guessed}`, () =>
        byAddress.run(ip, () => byName.run(guessed, () => signIn.withPassword(name, password, ip))),
      );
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
