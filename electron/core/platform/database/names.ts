import { and, eq, ne, type SQL } from 'drizzle-orm';
import type { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core';
import type { Database } from './connection.ts';
import { countRows } from './paging.ts';

/**
 * What a unique index holds for a name, so that "Émile" and "émile " are one. SQLite's own `lower`
 * knows only ASCII. Stored data depends on this exact form.
 */
export function nameKeyOf(name: string): string {
  const visible = name.replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return visible.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
}

/** Whether a row other than `exceptId` has the name, among those of `within`. */
export function isNameTaken(
  db: Database,
  table: SQLiteTable & Record<'id' | 'nameKey', SQLiteColumn>,
  name: string,
  { exceptId = '', within }: { exceptId?: string; within?: SQL } = {},
): boolean {
  const isNamesake = and(eq(table.nameKey, nameKeyOf(name)), ne(table.id, exceptId), within);
  return countRows(db, table, isNamesake) > 0;
}
