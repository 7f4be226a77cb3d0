import { and, desc, eq, gt } from 'drizzle-orm';
import { failure } from '#shared/errors/app-error.ts';
import { HOUR_MS, MINUTE_MS } from '#shared/limits.ts';
import { auditEntries } from '../audit/tables.ts';
import type { Database } from '../database/connection.ts';
import { countRows } from '../database/paging.ts';
import type { UsableKey } from '../keys/usable.ts';
import { items } from './tables.ts';

/** Pushes are counted in the audit log, since an admin may delete the submissions themselves. */
function isPushBy(submitterId: string) {
  return and(eq(auditEntries.actorId, submitterId), eq(auditEntries.action, 'submission.push'));
}

export function countPushes(db: Database, submitterId: string): number {
  return countRows(db, auditEntries, isPushBy(submitterId));
}

export function countPending(db: Database, submitterId: string): number {
  return countRows(db, items, and(eq(items.submitterId, submitterId), eq(items.status, 'pending')));
}

export function assertWithinHourlyLimit(db: Database, key: UsableKey, now: number): void {
  const limit = key.submissionsPerHour;
  const recent = and(isPushBy(key.id), gt(auditEntries.createdAt, now - HOUR_MS));
  // There is room again when the push that is `limit` from the newest turns an hour old.
  const blocking = db
    .select({ createdAt: auditEntries.createdAt })
    .from(auditEntries)
    .where(recent)
    .orderBy(desc(auditEntries.createdAt))
    .limit(1)
    .offset(limit - 1)
    .get();
  if (!blocking) return;

  const waitMs = blocking.createdAt + HOUR_MS - now;
  const values = {
    limit,
    needed: countRows(db, auditEntries, recent) + 1,
    minutes: Math.ceil(waitMs / MINUTE_MS),
  };
  throw failure('push_limit_reached', values).retryAfter(waitMs / 1000);
}

/** What a push would need, if that is too many. One that adds nothing on balance always fits. */
export function pendingExcess(db: Database, key: UsableKey, growth: number) {
  const needed = countPending(db, key.id) + growth;
  return growth > 0 && needed > key.maxPendingItems
    ? { needed, limit: key.maxPendingItems }
    : undefined;
}
