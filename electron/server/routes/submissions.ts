import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/data-folder/open.ts';
import { fileNameOf } from '#shared/files/manifest.ts';
import { reviewRoutes } from '#shared/submissions/review-routes.ts';
import { handle } from '../handle.ts';

export function submissionHandlers(app: FastifyInstance, { submissions }: Services): void {
  handle(app, reviewRoutes, {
    list: ({ query }) => submissions.list(query),
    get: ({ params }) => submissions.get(params.itemId),
    file: async ({ params, query: { path, name } }) => ({
      fileName: fileNameOf(path),
      bytes: await submissions.file(params.itemId, path, name),
    }),
    compare: ({ params, query }) => submissions.compare(params.itemId, query),
    approve: ({ caller, params, body }) => submissions.approve(caller, params.itemId, body),
    reject: ({ caller, params, body }) => submissions.reject(caller, params.itemId, body.reason),
    remove: ({ caller, params }) => submissions.remove(caller, params.itemId),
  });
}
