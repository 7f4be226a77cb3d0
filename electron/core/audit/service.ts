import { and, eq, gte, lt } from 'drizzle-orm';
import type { Page } from '#shared/api/list.ts';
import type { AuditEntry, AuditQuery } from '#shared/audit/routes.ts';
import type { Context } from '../context.ts';
import { containing, countRows, inOrder, rowId, toPage } from '../database/paging.ts';
import { auditEntries as entries } from './tables.ts';

export const auditOperations = { list: listEntries };

function listEntries({ db }: Context, query: AuditQuery): Page<AuditEntry> {
  const { action, actorId, targetId, since, until, q } = query;
  const where = and(
    action ? eq(entries.action, action) : undefined,
    actorId ? eq(entries.actorId, actorId) : undefined,
    targetId ? eq(entries.targetId, targetId) : undefined,
    since === undefined ? undefined : gte(entries.createdAt, since),
    until === undefined ? undefined : lt(entries.createdAt, until),
    containing(q, entries.actorName, entries.targetName, entries.address, entries.details),
  );
  const rows = db
    .select({
      id: entries.id,
      action: entries.action,
      actor: { kind: entries.actorKind, id: entries.actorId, name: entries.actorName },
      address: entries.address,
      target: { id: entries.targetId, name: entries.targetName },
      details: entries.details,
      createdAt: entries.createdAt,
    })
    .from(entries)
    .where(where)
    .orderBy(...inOrder(query, entries.createdAt, rowId(entries)))
    .limit(query.limit)
    .offset(query.offset)
    .all();
  return toPage(rows, countRows(db, entries, where), query);
}
