import { and, eq, notExists } from 'drizzle-orm';
import { SKILL_FILE } from '#shared/files/manifest.ts';
import type { ComparisonQuery } from '#shared/submissions/review-schemas.ts';
import { actorOf, recordAudit, type Acting } from '../audit/record.ts';
import { commit, type Context } from '../context.ts';
import { countRows } from '../database/paging.ts';
import { asBuffer } from '../files/content.ts';
import { readFile } from '../files/read.ts';
import { notifyWebhooks } from '../webhooks/notify.ts';
import { approve } from './approve.ts';
import { assertCanMove, moveItem, requireItem } from './items.ts';
import { getItem, listItems } from './reviewer-view.ts';
import { items, listings, submissions } from './tables.ts';

/** What a reviewer can do. */
export const reviewOperations = {
  list: listItems,
  countPending,
  get: getItem,
  file: readItemFile,
  compare,
  approve,
  reject,
  remove,
};

function countPending({ db }: Context): number {
  return countRows(db, items, eq(items.status, 'pending'));
}

async function readItemFile(
  { db, workers }: Context,
  itemId: string,
  path: string,
  name?: string,
): Promise<Buffer> {
  const { manifest, status, name: ownName } = requireItem(db, itemId);
  if (path !== SKILL_FILE || !name || name === ownName || status === 'invalid') {
    return readFile(db, manifest, path);
  }
  return asBuffer(await workers.readers.run('readRenamedSkillMd', { manifest, name }));
}

function compare({ workers }: Context, itemId: string, query: ComparisonQuery) {
  return workers.readers.run('compareItem', { ...query, itemId });
}

function reject(context: Context, actor: Acting, itemId: string, reason: string) {
  return commit(context, ['submissions', 'keys', 'audit'], (db, now) => {
    const item = getItem(context, itemId);
    const { submissionId, name, submitter } = item;
    const verdict = { reviewNote: reason, reviewer: actorOf(actor) };
    moveItem(db, item, 'rejected', now, { ...verdict, reviewedAt: now });
    recordAudit(db, actor, now, 'item.reject', item, { reason, submitter: submitter.name });
    const data = { submissionId, itemId, name, submitter, ...verdict };
    notifyWebhooks(db, itemId, { type: 'verdict', data: { ...data, status: 'rejected' } }, now);
    return getItem(context, itemId);
  });
}

/** A submission goes with its last item. The files go at the next sweep, unless a version uses them. */
function remove(context: Context, actor: Acting, itemId: string) {
  return commit(context, ['submissions', 'audit'], (db, now) => {
    const item = getItem(context, itemId);
    assertCanMove(item, 'deleted');

    const listers = db.delete(listings).where(eq(listings.itemId, itemId)).returning().all();
    db.delete(items).where(eq(items.id, itemId)).run();
    const isEmpty = notExists(
      db.select().from(listings).where(eq(listings.submissionId, submissions.id)),
    );
    for (const { submissionId } of listers) {
      db.delete(submissions)
        .where(and(eq(submissions.id, submissionId), isEmpty))
        .run();
    }
    recordAudit(db, actor, now, 'item.delete', item, {
      status: item.status,
      submitter: item.submitter.name,
    });
  });
}
