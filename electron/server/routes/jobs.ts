import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/data-folder/open.ts';
import { jobRoutes } from '#shared/jobs/routes.ts';
import { handle } from '../handle.ts';

export function jobHandlers(app: FastifyInstance, { jobs }: Services): void {
  handle(app, jobRoutes, {
    list: ({ query }) => jobs.list(query),
    get: ({ params }) => jobs.get(params.id),
    retry: ({ caller, params }) => jobs.retry(caller, params.id),
    cancel: ({ caller, params }) => jobs.cancel(caller, params.id),
  });
}
