import { and, eq, gt, inArray, lte, notExists, sql } from 'drizzle-orm';
import { jobCause } from '#shared/platform/jobs/causes.ts';
import { HOUR_MS, MINUTE_MS } from '#shared/platform/limits.ts';
import { shorten } from '#shared/platform/template.ts';
import { oncePerConnection, type Database, type Transaction } from '../database/connection.ts';
import { shortId } from '../database/ids.ts';
import { JobError } from './queue.ts';
import { jobs, scopes, type JobRow } from './tables.ts';

// Each function here changes a job and its scope together.

export const LEASE_MS = MINUTE_MS;
/** The waits between attempts are 10 s, 40 s, 160 s and so on. */
const BACKOFF = { firstMs: 10_000, factor: 4, maxMs: 2 * HOUR_MS };
const RELEASED = { leaseOwner: null, leaseUntil: null };

const nextJob = oncePerConnection((db) => {
  const isItsScope = and(
    eq(scopes.accountId, jobs.accountId),
    eq(scopes.scopeType, jobs.scopeType),
    eq(scopes.scopeKey, jobs.scopeKey),
  );
  const leased = db
    .select()
    .from(scopes)
    .where(and(isItsScope, gt(scopes.leaseUntil, sql.placeholder('now'))));
  return db
    .select()
    .from(jobs)
    .where(and(inArray(jobs.status, ['pending', 'retry_waiting']), notExists(leased)))
    .orderBy(jobs.availableAt, sql`${jobs}.rowid`)
    .limit(1)
    .prepare();
});

/** Finds the waiting job, in a free scope, that is due first. It may not be due yet. */
export function findNext(db: Database, now: number): JobRow | undefined {
  return nextJob(db).get({ now });
}

export function claimNext(tx: Transaction, now: number): JobRow | undefined {
  const job = findNext(tx, now);
  if (!job || job.availableAt > now) return undefined;

  const { accountId, scopeType, scopeKey } = job;
  const lease = { leaseOwner: shortId('run'), leaseUntil: now + LEASE_MS, updatedAt: now };
  const { revision } = tx
    .insert(scopes)
    .values({ accountId, scopeType, scopeKey, ...lease })
    .onConflictDoUpdate({
      target: [scopes.accountId, scopes.scopeType, scopes.scopeKey],
      set: lease,
    })
    .returning()
    .get();
  const attempt = {
    attemptCount: job.attemptCount + 1,
    startedAt: job.startedAt ?? now,
    basedOnRevision: revision,
  };
  return tx
    .update(jobs)
    .set({ ...lease, ...attempt, status: 'running', progressCurrent: 0 })
    .where(eq(jobs.id, job.id))
    .returning()
    .get();
}

export function renew(
  tx: Transaction,
  job: JobRow,
  now: number,
  progress: Partial<JobRow> = {},
): void {
  const lease = { leaseUntil: now + LEASE_MS, updatedAt: now };
  tx.update(jobs)
    .set({ ...lease, ...progress })
    .where(isStillRunning(job))
    .run();
  tx.update(scopes)
    .set(lease)
    .where(eq(scopes.leaseOwner, job.leaseOwner ?? ''))
    .run();
}

export function succeed(tx: Transaction, job: JobRow, result: JobRow['result'], now: number): void {
  const next = job.repeatMs === null ? { status: 'succeeded' as const } : again(job.repeatMs, now);
  const record = {
    revision: sql`${scopes.revision} + 1`,
    lastProcessedAt: now,
    lastSuccessJobId: job.id,
  };
  tx.update(scopes)
    .set(record)
    .where(eq(scopes.leaseOwner, job.leaseOwner ?? ''))
    .run();
  const progressCurrent = sql`ifnull(${jobs.progressTotal}, 0)`;
  tx.update(jobs).set({ progressCurrent }).where(isStillRunning(job)).run();
  const cause = { lastError: null, lastErrorCode: null, lastErrorDetails: null };
  release(tx, job, { ...next, ...cause, result, finishedAt: now }, now);
}

export function fail(tx: Transaction, job: JobRow, error: JobError, now: number): void {
  const cause = {
    lastError: shorten(error.message),
    lastErrorCode: error.code,
    lastErrorDetails: error.details ?? null,
  };
  if (error.retry.never || job.attemptCount >= job.maxAttempts) {
    const next =
      job.repeatMs === null ? { status: 'dead_letter' as const } : again(job.repeatMs, now);
    release(tx, job, { ...cause, ...next, finishedAt: now }, now);
    return;
  }
  const usualMs = BACKOFF.firstMs * BACKOFF.factor ** (job.attemptCount - 1);
  const waitMs = Math.min(error.retry.afterMs ?? usualMs, BACKOFF.maxMs);
  release(tx, job, { ...cause, status: 'retry_waiting', availableAt: now + waitMs }, now);
}

/** Requeues a job whose attempt was cut short on purpose. That attempt does not count. */
export function requeue(tx: Transaction, job: JobRow, now: number): void {
  release(tx, job, { status: 'pending', attemptCount: job.attemptCount - 1 }, now);
}

/** Ends the attempts whose leases run out by `until`. They count, so a job that kills its runner gives up in the end. */
export function reclaim(tx: Transaction, until: number, now: number): void {
  const error = new JobError(jobCause('interrupted'), { afterMs: 0 });
  const lost = tx
    .select()
    .from(jobs)
    .where(and(eq(jobs.status, 'running'), lte(jobs.leaseUntil, until)))
    .all();
  for (const job of lost) fail(tx, job, error, now);
  tx.update(scopes).set(RELEASED).where(lte(scopes.leaseUntil, until)).run();
}

export function isStillRunning({ id, leaseOwner }: JobRow) {
  return and(eq(jobs.id, id), eq(jobs.leaseOwner, leaseOwner ?? ''), eq(jobs.status, 'running'));
}

function again(repeatMs: number, now: number) {
  return { status: 'pending' as const, attemptCount: 0, availableAt: now + repeatMs };
}

function release(tx: Transaction, job: JobRow, outcome: Partial<JobRow>, now: number): void {
  tx.update(jobs)
    .set({ ...outcome, ...RELEASED, updatedAt: now })
    .where(isStillRunning(job))
    .run();
  tx.update(scopes)
    .set({ ...RELEASED, updatedAt: now })
    .where(eq(scopes.leaseOwner, job.leaseOwner ?? ''))
    .run();
}
