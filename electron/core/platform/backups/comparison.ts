import { desc, eq, lt } from 'drizzle-orm';
import type { CarriedKind } from '#shared/platform/backups/carried.ts';
import type { AuditAction } from '#shared/platform/contract-types.ts';
import { auditEntries } from '../audit/tables.ts';
import type { Database, Transaction } from '../database/connection.ts';
import { rowId } from '../database/paging.ts';

/** A backup that is being restored, set against data of the same registry that it replaces. */
export interface Comparison extends ReturnType<typeof compareLogs> {
  /** The copy of the backup that is being restored. */
  db: Transaction;
  now: number;
  /** Queries the replaced data, and gives undefined if that part of it is damaged. */
  read: Read;
  /** Says what was carried over. `id` tells apart things of one name. */
  note: (kind: CarriedKind, thing?: { id: string; name: string }) => void;
}

export type Read = <Result>(query: (replaced: Database) => Result) => Result | undefined;

const PAGE_ROWS = 500;

/**
 * A backup is usually an earlier state of the data that it replaces. When a restore is undone, or a
 * spare machine is brought up to date, it is a later one, and what the replaced data lacks was never
 * revoked. The two audit logs tell these apart, even if a clock was wrong.
 */
export function compareLogs(backup: Database, replaced: Database) {
  const backupOnly = entriesOnlyIn(backup, replaced);
  const replacedOnly = backupOnly.length > 0 ? entriesOnlyIn(replaced, backup) : [];
  const times = new Set(backupOnly.map(({ createdAt }) => createdAt));
  const [inBackup, inReplaced] = [latestTimesOf(backupOnly), latestTimesOf(replacedOnly)];
  return {
    isEarlierState: backupOnly.length === 0,
    /** Whether the replaced data never had this row. A row and its audit entry are made at one time. */
    isOnlyInBackup: ({ createdAt }: { createdAt: number }) => times.has(createdAt),
    /** Whether this action was last done to the target in the backup, and not in the replaced data. */
    isLaterInBackup: (action: AuditAction, targetId: string): boolean => {
      const subject = `${action} ${targetId}`;
      return (inBackup.get(subject) ?? 0) > (inReplaced.get(subject) ?? 0);
    },
  };
}

export function hasEntry(db: Database, id: string): boolean {
  const found = db.select({ id: auditEntries.id }).from(auditEntries);
  return found.where(eq(auditEntries.id, id)).get() !== undefined;
}

/**
 * Lists the entries that only one log has, newest first. A log only grows, so everything before a
 * shared entry is shared too.
 */
function entriesOnlyIn(db: Database, other: Database) {
  const { id, action, targetId, createdAt } = auditEntries;
  const row = rowId(auditEntries).mapWith(Number);
  const pageBefore = (end: number) =>
    db
      .select({ row, id, action, targetId, createdAt })
      .from(auditEntries)
      .where(lt(row, end))
      .orderBy(desc(row))
      .limit(PAGE_ROWS)
      .all();
  const entries: ReturnType<typeof pageBefore> = [];
  for (;;) {
    const page = pageBefore(entries.at(-1)?.row ?? Number.MAX_SAFE_INTEGER);
    for (const entry of page) {
      if (hasEntry(other, entry.id)) return entries;
      entries.push(entry);
    }
    if (page.length < PAGE_ROWS) return entries;
  }
}

function latestTimesOf(entries: ReturnType<typeof entriesOnlyIn>): Map<string, number> {
  const oldestFirst = entries.toReversed();
  return new Map(oldestFirst.map((one) => [`${one.action} ${one.targetId}`, one.createdAt]));
}
