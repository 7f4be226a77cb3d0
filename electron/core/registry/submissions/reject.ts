import { actorOf, recordAudit, type Acting } from '#core/platform/audit/record.ts';
import type { Transaction } from '#core/platform/database/connection.ts';
import { itemDecided } from '../hooks.ts';
import { moveItem } from './items.ts';
import { getItem } from './reviewer-view.ts';

export function rejectItem(
  tx: Transaction,
  actor: Acting,
  itemId: string,
  reason: string,
  now: number,
): void {
  const item = getItem({ db: tx }, itemId);
  const { submissionId, kind, name, submitter } = item;
  const verdict = { reviewNote: reason, reviewer: actorOf(actor) };
  moveItem(tx, item, 'rejected', now, { ...verdict, reviewedAt: now });
  recordAudit(tx, actor, now, 'item.reject', item, {
    reason,
    submitter: submitter.name,
    submitterId: submitter.id,
  });
  const data = { submissionId, itemId, kind, name, submitter, ...verdict };
  itemDecided.emit(tx, { data: { ...data, status: 'rejected' }, now });
}
