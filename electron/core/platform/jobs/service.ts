import { and, eq, inArray, type SQL } from 'drizzle-orm';
import { failure } from '#shared/platform/errors.ts';
import { canCancel, canRetry, type Job, type JobQuery } from '#shared/platform/jobs/routes.ts';
import { recordAudit, type Acting } from '../audit/record.ts';
import { commit } from '../commit.ts';
import type { Context } from '../context.ts';
import type { Transaction } from '../database/connection.ts';
import { pageOfRows } from '../database/paging.ts';
import { jobRetriedOrCancelled } from './hooks.ts';
import { jobs, type JobRow } from './tables.ts';

export const jobOperations = { list: listJobs, get: getJob, retry, cancel };

const SORT_COLUMNS = { created_at: jobs.createdAt, updated_at: jobs.updatedAt };

export function listJobs({ db }: Context, query: JobQuery) {
  const { status, jobType, scopeKey } = query;
  const where = and(
    status && eq(jobs.status, status),
    jobType && eq(jobs.jobType, jobType),
    scopeKey ? eq(jobs.scopeKey, scopeKey) : undefined,
  );
  return pageOfRows(db, jobs, { where, by: SORT_COLUMNS[query.sort_by], query }, describe);
}

export function getJob({ db }: Context, id: string): Job {
  const row = db.select().from(jobs).where(eq(jobs.id, id)).get();
  if (!row) throw failure('job_not_found');
  return describe(row);
}

/** A job that had given up gets all its attempts again. */
function retry(context: Context, actor: Acting, id: string) {
  return commit(context, (tx, now) => {
    const job = getJob(context, id);
    jobRetriedOrCancelled.emit(tx, { actor, job, action: 'retry' });
    if (!canRetry(job)) throw failure('job_not_retryable');
    const attemptCount = job.status === 'retry_waiting' ? job.attemptCount : 0;
    tx.update(jobs)
      .set({ status: 'pending', attemptCount, availableAt: now, finishedAt: null, updatedAt: now })
      .where(eq(jobs.id, id))
      .run();
    recordAudit(tx, actor, now, 'job.retry', { id, name: job.subject || job.jobType });
    return getJob(context, id);
  });
}

function cancel(context: Context, actor: Acting, id: string) {
  return commit(context, (tx, now) => {
    const job = getJob(context, id);
    jobRetriedOrCancelled.emit(tx, { actor, job, action: 'cancel' });
    if (!canCancel(job)) throw failure('job_not_cancellable');
    cancelJobs(tx, eq(jobs.id, id), now);
    recordAudit(tx, actor, now, 'job.cancel', { id, name: job.subject });
    return getJob(context, id);
  });
}

/** A running job keeps its scope until the runner has stopped it. */
export function cancelJobs(tx: Transaction, where: SQL, now: number): void {
  tx.update(jobs)
    .set({
      status: 'cancelled',
      finishedAt: now,
      updatedAt: now,
      leaseOwner: null,
      leaseUntil: null,
    })
    .where(and(where, inArray(jobs.status, ['pending', 'running', 'retry_waiting'])))
    .run();
}

function describe(row: JobRow): Job {
  return { ...row, recurring: row.repeatMs !== null };
}
