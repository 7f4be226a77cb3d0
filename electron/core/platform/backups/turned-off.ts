import { eq } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import type { AuditAction } from '#shared/platform/contract-types.ts';
import type { Comparison } from './comparison.ts';

/**
 * Finds the backup's rows that have `flag` on, and that have since been deleted or had it turned
 * off by `action`.
 */
export function turnedOffSince<Row extends { id: string; createdAt: number }>(
  { read, isOnlyInBackup, isLaterInBackup }: Comparison,
  rows: Row[],
  id: SQLiteColumn,
  flag: SQLiteColumn,
  action: AuditAction,
): Row[] {
  const stillOn = read(
    (replaced) =>
      new Set(replaced.select({ id }).from(id.table).where(eq(flag, true)).values().flat()),
  );
  return rows.filter(
    (row) =>
      stillOn?.has(row.id) === false && !isOnlyInBackup(row) && !isLaterInBackup(action, row.id),
  );
}
