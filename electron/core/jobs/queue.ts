import type { Failure } from '#shared/errors/app-error.ts';
import { readOwner } from '../accounts/queries.ts';
import type { Context } from '../context.ts';
import type { Database } from '../database/connection.ts';
import { timeOrderedId } from '../database/ids.ts';
import { jobs, type JobRow } from './tables.ts';

type NewJob = Pick<JobRow, 'jobType' | 'scopeType' | 'scopeKey'> &
  Partial<Pick<JobRow, 'subject' | 'payload' | 'dedupeKey' | 'maxAttempts' | 'repeatMs'>>;

export interface Attempt {
  job: JobRow;
  /** Fires when the job is cancelled, or Skilldesk stops. */
  signal: AbortSignal;
  report: (current: number, total: number) => Promise<void>;
}

/** May run more than once for one job, if the process is killed before its end is recorded. */
export type JobHandler = (context: Context, attempt: Attempt) => Promise<Record<string, unknown>>;

/** Any other error is tried again too, after the usual wait. */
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

/**
 * Call it inside the transaction that causes the job. Returns its id, or nothing if a job of its
 * type already has its dedupe key.
 */
export function enqueue(db: Database, job: NewJob, now: number): string | undefined {
  const times = { availableAt: now + (job.repeatMs ?? 0), createdAt: now, updatedAt: now };
  const row = { ...job, ...times, id: timeOrderedId('job'), accountId: readOwner(db).id };
  return db.insert(jobs).values(row).onConflictDoNothing().run().changes > 0 ? row.id : undefined;
}
