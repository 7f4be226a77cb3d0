import { and, eq, gte, lt, or, sql, type SQL } from 'drizzle-orm';
import { auditEntries as entries } from '#core/platform/audit/tables.ts';
import type { Database } from '#core/platform/database/connection.ts';
import type { AuditFilter } from '#shared/app/audit/routes.ts';
import { shownWith } from './shown-text.ts';

/** A search finds the entries that show the whole phrase or, if there are none, each of its words. */
export function matching(db: Database, { q, ...filter }: AuditFilter): SQL | undefined {
  const narrowed = matchingFields(filter);
  if (!q) return narrowed;
  const words = [...new Set(q.split(/[\s,，]+/).filter(Boolean))];
  const byPhrase = and(narrowed, shownWith(q));
  const isPhrase =
    words.length < 2 || db.select({ id: entries.id }).from(entries).where(byPhrase).limit(1).get();
  return isPhrase ? byPhrase : and(narrowed, ...words.map(shownWith));
}

function matchingFields({ action, actorId, targetId, involving, since, until }: AuditFilter) {
  return and(
    action ? eq(entries.action, action) : undefined,
    actorId ? eq(entries.actorId, actorId) : undefined,
    targetId ? eq(entries.targetId, targetId) : undefined,
    involving ? involvingId(involving) : undefined,
    since === undefined ? undefined : gte(entries.createdAt, since),
    until === undefined ? undefined : lt(entries.createdAt, until),
  );
}

function involvingId(id: string) {
  const isInDetails = and(
    // Looking for the text first spares parsing every entry.
    sql`instr(${entries.details}, ${id})`,
    sql`${id} in (${entries.details} ->> 'submitterId', ${entries.details} ->> 'accountId')`,
  );
  return or(eq(entries.actorId, id), eq(entries.targetId, id), isInDetails);
}
