import { actorOf, recordAudit, type Acting } from '../audit/record.ts';
import type { Database } from '../database/connection.ts';
import { notifyWebhooks } from '../webhooks/notify.ts';
import { moveItem } from './items.ts';
import { getItem } from './reviewer-view.ts';

/** Call it inside a transaction. */
export function rejectItem(
  db: Database,
  actor: Acting,
  itemId: string,
  reason: string,
  now: number,
): void {
  const item = getItem({ db }, itemId);
  const { submissionId, name, submitter } = item;
  const verdict = { reviewNote: reason, reviewer: actorOf(actor) };
  moveItem(db, item, 'rejected', now, { ...verdict, reviewedAt: now });
  recordAudit(db, actor, now, 'item.reject', item, {
    reason,
    submitter: submitter.name,
    submitterId: submitter.id,
  });
  const data = { submissionId, itemId, name, submitter, ...verdict };
  notifyWebhooks(db, itemId, { type: 'verdict', data: { ...data, status: 'rejected' } }, now);
}
