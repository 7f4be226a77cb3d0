import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/platform/domain.ts';
import { settingsRoutes } from '#shared/platform/settings/routes.ts';
import { handle } from '../handle.ts';

export function settingsHandlers(app: FastifyInstance, { settings }: Services): void {
  handle(app, settingsRoutes, {
    get: () => settings.get(),
    update: ({ caller, body }) => settings.update(caller, body),
  });
}
