import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/data-folder/open.ts';
import { sharingRoutes } from '#shared/sharing/routes.ts';
import { handle } from '../handle.ts';
import type { SharingControl } from '../sharing/control.ts';

export function sharingHandlers(
  app: FastifyInstance,
  services: Services,
  sharing: SharingControl,
): void {
  handle(app, sharingRoutes, {
    site: () => ({ ...services.sharing.site(), hasTeam: services.accounts.hasTeam() }),
    get: () => sharing.describe(),
    update: ({ caller, body }) => sharing.update(caller, body),
  });
}
