import { gt, max, type SQL } from 'drizzle-orm';
import type { Failure } from '#shared/platform/errors/app-error.ts';
import type { Transaction } from '../database/connection.ts';
import { timeOrderedId } from '../database/ids.ts';
import { rowId } from '../database/paging.ts';
import { jobAccountId } from './hooks.ts';
import { jobs, type JobRow } from './tables.ts';

type NewJob = Pick<JobRow, 'jobType' | 'scopeType' | 'scopeKey'> &
  Partial<Pick<JobRow, 'subject' | 'payload' | 'dedupeKey' | 'maxAttempts' | 'repeatMs'>>;

export interface Attempt {
  job: JobRow;
  /** Fires when the job is cancelled, or Skilldesk stops. */
  signal: AbortSignal;
  report: (current: number, total: number) => Promise<void>;
}

/**
 * A handler may run more than once for one job, if the process is killed before the job's end is
 * recorded.
 */
export type JobHandler<Context> = (
  context: Context,
  attempt: Attempt,
) => Promise<Record<string, unknown>>;

/**
 * A job's failure that says whether and when to retry. Any other error is tried again after the
 * usual wait.
 */
export class JobError extends Error {
  readonly code: string;
  readonly retry: { never?: boolean; afterMs?: number };
  /** The values in the message, with which it can be translated. */
  readonly details: Failure['details'];

  constructor({ code, message, details }: Failure, retry: JobError['retry'] = {}) {
    super(message);
    this.code = code;
    this.details = details;
    this.retry = retry;
  }
}

/** Queues a job and returns its id, unless a job of its type already has its dedupe key. */
export function enqueue(tx: Transaction, job: NewJob, now: number): string | undefined {
  const times = { availableAt: now + (job.repeatMs ?? 0), createdAt: now, updatedAt: now };
  const row = {
    ...job,
    ...times,
    id: timeOrderedId('job'),
    accountId: jobAccountId.ask(tx, undefined),
  };
  return tx.insert(jobs).values(row).onConflictDoNothing().run().changes > 0 ? row.id : undefined;
}

export function deleteJobs(tx: Transaction, where: SQL | undefined): void {
  tx.delete(jobs).where(where).run();
}

export function changeJobs(
  tx: Transaction,
  where: SQL | undefined,
  changes: Partial<JobRow>,
): void {
  tx.update(jobs).set(changes).where(where).run();
}

/** Runs `work`, and takes back the jobs that it enqueued. */
export function withoutJobs(tx: Transaction, work: () => void): void {
  const last = tx
    .select({ row: max(rowId(jobs)).mapWith(Number) })
    .from(jobs)
    .get();
  work();
  deleteJobs(tx, gt(rowId(jobs), last?.row ?? 0));
}
