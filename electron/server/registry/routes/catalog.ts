import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/registry/domain.ts';
import { handle } from '#server/platform/handle.ts';
import { fileNameOf } from '#shared/platform/files/manifest.ts';
import { catalogRoutes } from '#shared/registry/catalog/routes.ts';

export function catalogHandlers(
  app: FastifyInstance,
  { catalog, catalogHistory: history }: Services,
): void {
  handle(app, catalogRoutes, {
    list: ({ query }) => catalog.list(query),
    tags: ({ query }) => catalog.tags(query),
    get: ({ params }) => catalog.get(params.id),
    file: ({ params, query: { path, version } }) => ({
      fileName: fileNameOf(path),
      bytes: catalog.file(params.id, path, version),
    }),
    versions: ({ params, query }) => history.list(params.id, query),
    version: ({ params }) => history.get(params.id, Number(params.version) || 0),
    versionFile: ({ params, query: { path } }) => ({
      fileName: fileNameOf(path),
      bytes: history.file(params.id, Number(params.version) || 0, path),
    }),
    export: async ({ params }) => ({
      ...(await catalog.export(params.id)),
      mediaType: 'application/zip' as const,
    }),
  });
}
