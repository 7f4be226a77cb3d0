import { inArray, sql } from 'drizzle-orm';
import { auditEntries as entries } from '#core/platform/audit/tables.ts';
import type { Database } from '#core/platform/database/connection.ts';
import { inOrder, pageOfRows, rowId, toPage } from '#core/platform/database/paging.ts';
import type { AuditEntry, AuditQuery } from '#shared/app/audit/routes.ts';
import type { Page } from '#shared/platform/api/list.ts';
import { matching } from './filter.ts';

export function listAudit(db: Database, query: AuditQuery): Page<AuditEntry> {
  return pageOfRows(
    db,
    entries,
    { where: matching(db, query), by: entries.createdAt, query },
    describe,
  );
}

/**
 * Searches the audit log in a worker, since that reads every entry. One pass gives both the page
 * and the total.
 */
export function searchAudit(db: Database, query: AuditQuery): Page<AuditEntry> {
  // The `+` has the table read in its own order, which is several times as fast as through an index.
  const order = inOrder(query, sql`+${entries.createdAt}`, rowId(entries));
  const found = db
    .select({ row: rowId(entries) })
    .from(entries)
    .where(matching(db, query))
    .orderBy(...order)
    .values();
  const page = found.slice(query.offset, query.offset + query.limit).flat();
  const rows = db
    .select()
    .from(entries)
    .where(inArray(rowId(entries), page))
    .orderBy(...order)
    .all();
  return toPage(rows.map(describe), found.length, query);
}

function describe(row: typeof entries.$inferSelect): AuditEntry {
  return {
    ...row,
    actor: { kind: row.actorKind, id: row.actorId, name: row.actorName },
    target: { id: row.targetId, name: row.targetName },
  };
}
