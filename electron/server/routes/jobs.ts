import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/data-folder/open.ts';
import { failure } from '#shared/errors/app-error.ts';
import { jobRoutes } from '#shared/jobs/routes.ts';
import type { AccountCaller } from '../access.ts';
import { handle } from '../handle.ts';

export function jobHandlers(app: FastifyInstance, { jobs, mcp }: Services): void {
  /** A job is no way round the rule for what it does. Each scheduled backup deletes an older one. */
  function steerable(caller: AccountCaller, id: string) {
    const job = jobs.get(id);
    if (job.jobType === 'backup.create' && !caller.account.isDefault) {
      throw failure('owner_required');
    }
    return job;
  }

  handle(app, jobRoutes, {
    list: ({ query }) => jobs.list(query),
    get: ({ params }) => jobs.get(params.id),
    retry({ caller, params }) {
      const { id, jobType, scopeKey } = steerable(caller, params.id);
      if (jobType === 'mcp.refresh') mcp.assertUsable(caller, scopeKey);
      return jobs.retry(caller, id);
    },
    cancel: ({ caller, params }) => jobs.cancel(caller, steerable(caller, params.id).id),
  });
}
