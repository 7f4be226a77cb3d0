import { asc, count, desc, or, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { SQLiteTable } from 'drizzle-orm/sqlite-core';
import type { ListQuery, Page } from '#shared/platform/api/list.ts';
import type { Database } from './connection.ts';

export function toPage<Row>(data: Row[], total: number, query: ListQuery): Page<Row> {
  const { limit, offset, sort_by, sort_order } = query;
  const has_more = offset + data.length < total;
  return { data, meta: { total, limit, offset, has_more, sort_by, sort_order } };
}

export function countRows(db: Database, table: SQLiteTable, where?: SQL): number {
  return db.select({ total: count() }).from(table).where(where).get()?.total ?? 0;
}

export function inOrder({ sort_order }: ListQuery, ...columns: SQLWrapper[]): SQL[] {
  return columns.map(sort_order === 'asc' ? asc : desc);
}

/** The order of insertion, which settles rows with equal sort keys so that pages never overlap. */
export function rowId(table: SQLiteTable): SQL {
  return sql`${table}.rowid`;
}

/** Whether any column holds the text, in which `%` and `_` mean only themselves. */
export function containing(text: string | undefined, ...columns: SQLWrapper[]): SQL | undefined {
  if (!text) return undefined;
  const pattern = `%${text.replace(/[\\%_]/g, '\\$&')}%`;
  return or(...columns.map((column) => sql`${column} like ${pattern} escape '\\'`));
}

/** Returns one page of a table's own rows. */
export function pageOfRows<Table extends SQLiteTable, Row>(
  db: Database,
  table: Table,
  { where, by, query }: { where?: SQL; by: SQLWrapper; query: ListQuery },
  describe: (row: Table['$inferSelect']) => Row,
): Page<Row> {
  const rows = db
    .select()
    .from(table as SQLiteTable)
    .where(where)
    .orderBy(...inOrder(query, by, rowId(table)))
    .limit(query.limit)
    .offset(query.offset)
    .all();
  return toPage(rows.map(describe), countRows(db, table, where), query);
}
