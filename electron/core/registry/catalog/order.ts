import { and, eq, gt, gte, lt, lte, max, sql } from 'drizzle-orm';
import type { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core';
import type { Database, Transaction } from '#core/platform/database/connection.ts';
import type { Place } from '#shared/registry/catalog/entries.ts';

// The admin's order, in which no two entries have the same place.

type Ordered = SQLiteTable & Record<'id' | 'sortOrder', SQLiteColumn>;

interface Entry {
  id: string;
  name: string;
  sortOrder: number;
}

export function placeAtEnd(db: Database, table: Ordered): number {
  const last = db
    .select({ place: max(table.sortOrder).mapWith(Number) })
    .from(table)
    .get();
  return (last?.place ?? 0) + 1;
}

/**
 * Moves an entry, and shifts the entries between its old and new places by one. Returns the details
 * for the audit log, if it moved.
 */
export function moveEntry(
  tx: Transaction,
  table: Ordered,
  { id, sortOrder: from }: Entry,
  place: Place,
  requireEntry: (id: string) => Entry,
): Record<string, string> | undefined {
  const side = 'before' in place ? 'before' : 'after';
  const anchor = requireEntry('before' in place ? place.before : place.after);
  const gap = anchor.sortOrder + (side === 'before' ? -0.5 : 0.5);
  const to = gap < from ? Math.ceil(gap) : Math.floor(gap);
  if (to === from) return undefined;

  const { sortOrder } = table;
  const passed =
    to < from
      ? and(gte(sortOrder, to), lt(sortOrder, from))
      : and(gt(sortOrder, from), lte(sortOrder, to));
  tx.update(table)
    .set({ sortOrder: sql`${sortOrder} + ${Math.sign(from - to)}` })
    .where(passed)
    .run();
  tx.update(table).set({ sortOrder: to }).where(eq(table.id, id)).run();
  return { [side]: anchor.name };
}
