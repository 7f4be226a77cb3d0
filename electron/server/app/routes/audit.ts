import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/app/open-data-folder.ts';
import { handle } from '#server/platform/handle.ts';
import { routes } from '#shared/app/contract.ts';

export function auditHandlers(app: FastifyInstance, { audit }: Services): void {
  handle(app, routes.audit, {
    list: ({ query }) => audit.list(query),
    export: async ({ query }) => ({
      fileName: 'audit.csv',
      mediaType: 'text/csv; charset=utf-8' as const,
      bytes: await audit.export(query),
    }),
  });
}
