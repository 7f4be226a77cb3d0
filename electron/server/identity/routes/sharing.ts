import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/identity/domain.ts';
import { handle } from '#server/platform/handle.ts';
import { sharingRoutes } from '#shared/identity/sharing/routes.ts';
import type { SharingControl } from '../sharing/control.ts';

export function sharingHandlers(
  app: FastifyInstance,
  services: Services,
  sharing: SharingControl,
): void {
  handle(app, sharingRoutes, {
    publicAddress: () => ({
      ...services.sharing.publicAddress(),
      hasTeam: services.accounts.hasTeam(),
    }),
    get: () => sharing.describe(),
    update: ({ caller, body }) => sharing.update(caller, body),
  });
}
