import { and, eq } from 'drizzle-orm';
import { namesOf, recordAudit, type Acting } from '#core/platform/audit/record.ts';
import type { Transaction } from '#core/platform/database/connection.ts';
import type { Named } from '#shared/registry/kinds/kind.ts';
import { moveItem } from '../submissions/items.ts';
import { items } from '../submissions/tables.ts';
import { keyOf } from './queries.ts';

/** Withdraws a source's pending items, or those of some names, and returns them. */
export function withdrawItems(
  tx: Transaction,
  actor: Acting,
  sourceId: string,
  now: number,
  only?: Named[],
) {
  const keys = only && new Set(only.map(keyOf));
  const { id, kind, name, status, submissionId } = items;
  const pending = tx
    .select({ id, kind, name, status, submissionId })
    .from(items)
    .where(and(eq(items.submitterId, sourceId), eq(status, 'pending')))
    .all()
    .filter((item) => keys?.has(keyOf(item)) ?? true);
  for (const [submission, its] of Map.groupBy(pending, (item) => item.submissionId)) {
    for (const item of its) moveItem(tx, item, 'withdrawn', now);
    const target = { id: submission, name: namesOf(its) };
    recordAudit(tx, actor, now, 'submission.withdraw', target, { itemCount: its.length });
  }
  return pending;
}
