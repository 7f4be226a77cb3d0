import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/registry/domain.ts';
import { handle } from '#server/platform/handle.ts';
import { fileNameOf } from '#shared/platform/files/manifest.ts';
import { skillRoutes } from '#shared/registry/skills/routes.ts';

export function skillHandlers(app: FastifyInstance, { skills }: Services): void {
  handle(app, skillRoutes, {
    list: ({ query }) => skills.list(query),
    get: ({ params }) => skills.get(params.id),
    versions: ({ params, query }) => skills.versions(params.id, query),
    version: ({ params }) => skills.version(params.id, Number(params.version) || 0),
    compare: ({ params, query }) => skills.compare(params.id, query),
    file: ({ params, query: { path, version } }) => ({
      fileName: fileNameOf(path),
      bytes: skills.file(params.id, path, version),
    }),
    export: async ({ params, query }) => ({
      ...(await skills.export(params.id, query.version)),
      mediaType: 'application/zip' as const,
    }),
    restore: ({ caller, params, body }) => skills.restore(caller, params.id, body),
    publish: ({ caller, params, body }) => skills.publish(caller, params.id, body?.version),
    unpublish: ({ caller, params }) => skills.unpublish(caller, params.id),
  });
}
