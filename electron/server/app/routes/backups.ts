import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/app/open-data-folder.ts';
import { handle } from '#server/platform/handle.ts';
import { backupRoutes } from '#shared/app/backups/routes.ts';

export function backupHandlers(app: FastifyInstance, { backups }: Services): void {
  handle(app, backupRoutes, {
    get: () => backups.get(),
    update: ({ caller, body }) => backups.update(caller, body),
    create: ({ caller }) => backups.create(caller),
    restore: ({ caller, body }) => backups.restore(caller, body.path),
    verify: () => backups.verify(),
    export: ({ caller, body }) => backups.export(caller, body),
  });
}
