import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/data-folder/open.ts';
import { auditRoutes } from '#shared/audit/routes.ts';
import { handle } from '../handle.ts';

export function auditHandlers(app: FastifyInstance, { audit }: Services): void {
  handle(app, auditRoutes, {
    list: ({ query }) => audit.list(query),
    export: async ({ query }) => ({
      fileName: 'audit.csv',
      mediaType: 'text/csv; charset=utf-8' as const,
      bytes: await audit.export(query),
    }),
  });
}
