import type { FastifyInstance } from 'fastify';
import { handle } from '#server/platform/handle.ts';
import { systemRoutes } from '#shared/app/system-routes.ts';
import { VERSION } from '#shared/platform/version.ts';

export function systemHandlers(app: FastifyInstance): void {
  let description: Promise<object> | undefined;
  handle(app, systemRoutes, {
    health: () => ({ status: 'ok' as const, version: VERSION }),
    openApi: () =>
      (description ??= import('../openapi.ts').then(({ describeApi }) => describeApi())),
  });
}
