import { and, eq, gt, inArray, ne, or, sql } from 'drizzle-orm';
import { CLOCK_SLACK_MS } from '#shared/limits.ts';
import { accountTokens, invites } from '../accounts/tables.ts';
import type { Database } from '../database/connection.ts';
import { deviceGrants } from '../devices/tables.ts';
import { excuseLaterDays } from '../models/allowance.ts';
import { LEASE_MS } from './leases.ts';
import { jobs, scopes } from './tables.ts';

/**
 * Corrects the deadlines that were stored while the clock was ahead, which would otherwise be late
 * by as much as it was. Call it inside a transaction.
 */
export function correctFutureTimes(db: Database, now: number): void {
  correctJobs(db, now);
  correctLifetimes(db, now);
  excuseLaterDays(db, now);
}

/** How long such a job has really waited is unknown, so it is due at once. */
function correctJobs(db: Database, now: number): void {
  const future = now + CLOCK_SLACK_MS;
  const isFromFuture = gt(jobs.updatedAt, future);
  const isPastItsInterval = and(
    eq(jobs.status, 'pending'),
    gt(jobs.availableAt, sql`${future} + ifnull(${jobs.repeatMs}, 0)`),
  );
  db.update(jobs)
    .set({ availableAt: now })
    .where(
      and(inArray(jobs.status, ['pending', 'retry_waiting']), or(isFromFuture, isPastItsInterval)),
    )
    .run();
  // A success that is dated in the future would hide every later failure.
  db.update(jobs)
    .set({ updatedAt: now, createdAt: sql`min(${jobs.createdAt}, ${now})` })
    .where(or(isFromFuture, gt(jobs.createdAt, future)))
    .run();
  const leaseUntil = now + LEASE_MS;
  for (const table of [jobs, scopes]) {
    db.update(table).set({ leaseUntil }).where(gt(table.leaseUntil, leaseUntil)).run();
  }
}

/** Sign-ins, links, invites and device codes count from now. An API token's date is its maker's choice. */
function correctLifetimes(db: Database, now: number): void {
  for (const [table, only] of [
    [accountTokens, ne(accountTokens.kind, 'api')],
    [invites, undefined],
    [deviceGrants, undefined],
  ] as const) {
    db.update(table)
      .set({ createdAt: now, expiresAt: sql`${table.expiresAt} - ${table.createdAt} + ${now}` })
      .where(and(gt(table.createdAt, now + CLOCK_SLACK_MS), only))
      .run();
  }
}
