import { and, between, count, desc, eq, sql, type Placeholder } from 'drizzle-orm';
import { publishKeys } from '#core/identity/keys/tables.ts';
import { requireUsableKey } from '#core/identity/keys/usable.ts';
import { auditEntries } from '#core/platform/audit/tables.ts';
import { oncePerConnection, type Database } from '#core/platform/database/connection.ts';
import { countRows } from '#core/platform/database/paging.ts';
import { readSettings } from '#core/platform/settings/read.ts';
import type { Actor } from '#shared/platform/actor.ts';
import { CLOCK_SLACK_MS, HOUR_MS, MINUTE_MS } from '#shared/platform/limits.ts';
import type { PushLimits } from '#shared/platform/settings/routes.ts';
import { failure } from '#shared/registry/errors.ts';
import { items } from './tables.ts';

/** A submitter, with the limits in force for it. */
type Quota = PushLimits & { id: string; keyPrefix?: string };

/** An admin chose what a source brings, and it brings no more than it holds. */
const UNLIMITED = { submissionsPerHour: 2 ** 31, maxPendingItems: Infinity };

/** An account that proposes has the limits that a key has by default. */
export function quotaOf(db: Database, { kind, id }: Actor, now: number): Quota {
  if (kind === 'source') return { ...UNLIMITED, id };
  return kind === 'key'
    ? requireUsableKey(db, eq(publishKeys.id, id), now)
    : { ...readSettings(db), id };
}

/** Pushes are counted in the audit log, since an admin may delete the submissions themselves. */
function isPushBy(submitterId: string | Placeholder) {
  return and(eq(auditEntries.actorId, submitterId), eq(auditEntries.action, 'submission.push'));
}

const statementsOf = oncePerConnection((db) => {
  const given = sql.placeholder;
  const id = given('id');
  return {
    countPending: db
      .select({ total: count() })
      .from(items)
      .where(and(eq(items.submitterId, id), eq(items.status, 'pending')))
      .prepare(),
    recentPush: db
      .select({ createdAt: auditEntries.createdAt })
      .from(auditEntries)
      .where(and(isPushBy(id), between(auditEntries.createdAt, given('since'), given('until'))))
      .orderBy(desc(auditEntries.createdAt))
      .limit(1)
      .offset(given('offset'))
      .prepare(),
  };
});

export function countPushes(db: Database, submitterId: string): number {
  return countRows(db, auditEntries, isPushBy(submitterId));
}

export function countPending(db: Database, submitterId: string): number {
  return statementsOf(db).countPending.get({ id: submitterId })?.total ?? 0;
}

export function assertWithinHourlyLimit(db: Database, key: Quota, now: number): void {
  const limit = key.submissionsPerHour;
  // Pushes from a time when the clock was ahead are not of this hour.
  const [since, until] = [now - HOUR_MS + 1, now + CLOCK_SLACK_MS];
  // There is room again when the push that is `limit` from the newest turns an hour old.
  const blocking = statementsOf(db).recentPush.get({ id: key.id, since, until, offset: limit - 1 });
  if (!blocking) return;

  const recent = and(isPushBy(key.id), between(auditEntries.createdAt, since, until));
  const waitMs = Math.min(blocking.createdAt, now) + HOUR_MS - now;
  const values = {
    limit,
    needed: countRows(db, auditEntries, recent) + 1,
    minutes: Math.ceil(waitMs / MINUTE_MS),
  };
  throw failure('push_limit_reached', values).retryAfter(waitMs / 1000);
}

/**
 * Returns how many pending items a push would need, if that is too many. A push that adds nothing
 * on balance always fits.
 */
export function pendingExcess(db: Database, key: Quota, growth: number) {
  const needed = countPending(db, key.id) + growth;
  return growth > 0 && needed > key.maxPendingItems
    ? { needed, limit: key.maxPendingItems }
    : undefined;
}
