import { and, eq, gt, inArray, or, sql } from 'drizzle-orm';
import { CLOCK_SLACK_MS } from '#shared/platform/limits.ts';
import type { Transaction } from '../database/connection.ts';
import { clockWentBack } from './hooks.ts';
import { LEASE_MS } from './leases.ts';
import { jobs, scopes } from './tables.ts';

/**
 * Corrects the deadlines that were stored while the clock was ahead, which would otherwise be late
 * by as much as it was.
 */
export function correctFutureTimes(tx: Transaction, now: number): void {
  correctJobs(tx, now);
  clockWentBack.emit(tx, { now });
}

/**
 * A job that was stored under a wrong clock is due at once, since nobody knows how long it has
 * really waited.
 */
function correctJobs(tx: Transaction, now: number): void {
  const future = now + CLOCK_SLACK_MS;
  const isFromFuture = gt(jobs.updatedAt, future);
  const isPastItsInterval = and(
    eq(jobs.status, 'pending'),
    gt(jobs.availableAt, sql`${future} + ifnull(${jobs.repeatMs}, 0)`),
  );
  tx.update(jobs)
    .set({ availableAt: now })
    .where(
      and(inArray(jobs.status, ['pending', 'retry_waiting']), or(isFromFuture, isPastItsInterval)),
    )
    .run();
  // A success that is dated in the future would hide every later failure.
  tx.update(jobs)
    .set({ updatedAt: now, createdAt: sql`min(${jobs.createdAt}, ${now})` })
    .where(or(isFromFuture, gt(jobs.createdAt, future)))
    .run();
  const leaseUntil = now + LEASE_MS;
  for (const table of [jobs, scopes]) {
    tx.update(table).set({ leaseUntil }).where(gt(table.leaseUntil, leaseUntil)).run();
  }
}
