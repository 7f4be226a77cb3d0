import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/app/open-data-folder.ts';
import { handle } from '#server/platform/handle.ts';
import { routes } from '#shared/app/contract.ts';

export function jobHandlers(app: FastifyInstance, { jobs }: Services): void {
  handle(app, routes.jobs, {
    list: ({ query }) => jobs.list(query),
    get: ({ params }) => jobs.get(params.id),
    retry: ({ caller, params }) => jobs.retry(caller, params.id),
    cancel: ({ caller, params }) => jobs.cancel(caller, params.id),
  });
}
