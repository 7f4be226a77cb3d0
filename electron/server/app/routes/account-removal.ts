import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/app/open-data-folder.ts';
import { handle } from '#server/platform/handle.ts';
import { accountRemovalRoutes } from '#shared/identity/accounts/removal-routes.ts';

export function accountRemovalHandlers(app: FastifyInstance, { accountRemoval }: Services): void {
  handle(app, accountRemovalRoutes, {
    belongings: ({ params }) => accountRemoval.belongings(params.id),
    remove: ({ caller, params, query }) =>
      accountRemoval.remove(caller, params.id, query.keep.split(',')),
  });
}
