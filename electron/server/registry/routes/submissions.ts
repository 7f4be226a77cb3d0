import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/registry/domain.ts';
import { handle } from '#server/platform/handle.ts';
import { fileNameOf } from '#shared/platform/files/manifest.ts';
import { bulkReviewRoutes } from '#shared/registry/submissions/bulk-routes.ts';
import { reviewRoutes } from '#shared/registry/submissions/review-routes.ts';
import { threadRoutes } from '#shared/registry/submissions/thread-routes.ts';

export function submissionHandlers(app: FastifyInstance, services: Services): void {
  const { submissions, threads, bulkReview } = services;
  handle(app, reviewRoutes, {
    list: ({ query }) => submissions.list(query),
    get: ({ params }) => submissions.get(params.itemId),
    file: async ({ params, query: { path, name } }) => ({
      fileName: fileNameOf(path),
      bytes: await submissions.file(params.itemId, path, name),
    }),
    compare: ({ params, query }) => submissions.compare(params.itemId, query),
    merge: ({ params, body }) => submissions.merge(params.itemId, body),
    approve: ({ caller, params, body }) => submissions.approve(caller, params.itemId, body),
    reject: ({ caller, params, body }) => submissions.reject(caller, params.itemId, body.reason),
    remove: ({ caller, params }) => submissions.remove(caller, params.itemId),
  });
  handle(app, threadRoutes, {
    get: ({ caller, params }) => threads.get(caller, params.itemId),
    since: ({ params }) => threads.since(params.itemId, params.earlierId),
    comment: ({ caller, params, body }) => threads.comment(caller, params.itemId, body),
    removeComment: ({ params }) => threads.removeComment(params.itemId, params.id),
    markViewed: ({ caller, params, body }) => threads.markViewed(caller, params.itemId, body),
  });
  handle(app, bulkReviewRoutes, {
    plan: ({ body }) => bulkReview.plan(body.ids),
    approve: ({ caller, body }) => bulkReview.approve(caller, body),
    reject: ({ caller, body }) => bulkReview.reject(caller, body),
  });
}
