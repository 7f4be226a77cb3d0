import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/data-folder/open.ts';
import { settingsRoutes } from '#shared/settings/routes.ts';
import { handle } from '../handle.ts';

export function settingsHandlers(app: FastifyInstance, { settings }: Services): void {
  handle(app, settingsRoutes, {
    get: () => settings.get(),
    update: ({ caller, body }) => settings.update(caller, body),
  });
}
