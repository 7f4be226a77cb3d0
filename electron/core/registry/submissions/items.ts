import { and, desc, eq, inArray } from 'drizzle-orm';
import type { Database, Transaction } from '#core/platform/database/connection.ts';
import { rowId } from '#core/platform/database/paging.ts';
import { failure } from '#shared/registry/errors.ts';
import type { Named } from '#shared/registry/kinds/kind.ts';
import { canMove, type ItemStatus } from '#shared/registry/submissions/status.ts';
import { assessments, items, type ItemRow } from './tables.ts';

type Outcome = Partial<
  Pick<ItemRow, 'result' | 'reviewNote' | 'reviewedAt' | 'reviewer' | 'supersededBy'>
>;

export function findItem(db: Database, id: string): ItemRow | undefined {
  return db.select().from(items).where(eq(items.id, id)).get();
}

export function requireItem(db: Database, id: string): ItemRow {
  const item = findItem(db, id);
  if (!item) throw failure('item_not_found');
  return item;
}

export function assertCanMove(
  { status }: { status: ItemStatus },
  to: ItemStatus | 'deleted',
): void {
  if (canMove(status, to)) return;
  throw to === 'deleted' ? failure('item_still_pending') : failure('item_not_pending', { status });
}

export function moveItem(
  tx: Transaction,
  item: Pick<ItemRow, 'id' | 'status'>,
  status: ItemStatus,
  now: number,
  outcome: Outcome = {},
): void {
  assertCanMove(item, status);
  tx.update(items)
    .set({ ...outcome, status, updatedAt: now })
    .where(eq(items.id, item.id))
    .run();
  tx.delete(assessments).where(eq(assessments.itemId, item.id)).run();
}

/** Looks up the submitter's newest item of this name in some states, as a list of one or none. */
export function itemsOf(db: Database, submitterId: string, { kind, name }: Named) {
  return (statuses: ItemStatus[], manifest?: string | null) =>
    db
      .select()
      .from(items)
      .where(
        and(
          eq(items.submitterId, submitterId),
          inArray(items.status, statuses),
          eq(items.name, name),
          eq(items.kind, kind),
          manifest ? eq(items.manifest, manifest) : undefined,
        ),
      )
      .orderBy(desc(rowId(items)))
      .limit(1)
      .all();
}
