import { and, eq, gte, lt } from 'drizzle-orm';
import type { AuditFilter } from '#shared/audit/routes.ts';
import { containing } from '../database/paging.ts';
import { auditEntries as entries } from './tables.ts';

export function matching({ action, actorId, targetId, since, until, q }: AuditFilter) {
  return and(
    action ? eq(entries.action, action) : undefined,
    actorId ? eq(entries.actorId, actorId) : undefined,
    targetId ? eq(entries.targetId, targetId) : undefined,
    since === undefined ? undefined : gte(entries.createdAt, since),
    until === undefined ? undefined : lt(entries.createdAt, until),
    containing(q, entries.actorName, entries.targetName, entries.address, entries.details),
  );
}
