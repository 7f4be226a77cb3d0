import type { FastifyInstance } from 'fastify';
import { systemRoutes } from '#shared/api/system-routes.ts';
import { VERSION } from '#shared/app/version.ts';
import { handle } from '../handle.ts';

export function systemHandlers(app: FastifyInstance): void {
  let description: Promise<object> | undefined;
  handle(app, systemRoutes, {
    health: () => ({ status: 'ok' as const, version: VERSION }),
    openApi: () =>
      (description ??= import('../openapi.ts').then(({ describeApi }) => describeApi())),
  });
}
