import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/data-folder/open.ts';
import { jobRoutes } from '#shared/jobs/routes.ts';
import { handle } from '../handle.ts';

export function jobHandlers(app: FastifyInstance, { jobs, mcp }: Services): void {
  handle(app, jobRoutes, {
    list: ({ query }) => jobs.list(query),
    get: ({ params }) => jobs.get(params.id),
    retry({ caller, params }) {
      const { jobType, scopeKey } = jobs.get(params.id);
      if (jobType === 'mcp.refresh') mcp.assertUsable(caller, scopeKey);
      return jobs.retry(caller, params.id);
    },
    cancel: ({ caller, params }) => jobs.cancel(caller, params.id),
  });
}
