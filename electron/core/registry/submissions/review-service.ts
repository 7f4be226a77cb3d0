import { and, eq, notExists } from 'drizzle-orm';
import { recordAudit, type Acting } from '#core/platform/audit/record.ts';
import { commit } from '#core/platform/commit.ts';
import { countRows } from '#core/platform/database/paging.ts';
import { asBuffer } from '#core/platform/files/content.ts';
import { readFile } from '#core/platform/files/read.ts';
import { isMainFile } from '#shared/registry/kinds/kind.ts';
import type { MergeRequest } from '#shared/registry/submissions/merge-schemas.ts';
import type { ComparisonQuery, ItemQuery } from '#shared/registry/submissions/review-schemas.ts';
import { awaitCards } from '../cards/on-demand.ts';
import type { Context } from '../context.ts';
import { requireLiveSkill } from '../skills/queries.ts';
import { approve } from './approve.ts';
import { forgetAssessments, listUnassessed } from './assessments.ts';
import { cardsNeededFor } from './cards.ts';
import { assertCanMove, requireItem } from './items.ts';
import { rejectItem } from './reject.ts';
import { getItem, listItems } from './reviewer-view.ts';
import { items, listings, submissions } from './tables.ts';
import { findLikelyTarget } from './target.ts';

/** What a reviewer can do. */
export const reviewOperations = {
  list,
  countPending,
  get,
  file: readItemFile,
  compare,
  merge,
  approve,
  reject,
  remove,
};

async function list(context: Context, query: ItemQuery) {
  if (query.status?.includes('pending') ?? true) await assessPending(context);
  return listItems(context, query);
}

async function get(context: Context, itemId: string) {
  const item = requireItem(context.db, itemId);
  await awaitCards(context, cardsNeededFor(context.db, item));
  if (item.status === 'pending') await assessPending(context);
  return getItem(context, itemId);
}

/**
 * Assesses the pending items. It waits only for those that are there now, or a steady stream of
 * pushes would keep the reviewer from the inbox. So would an item that cannot be assessed. Both
 * show with no risk.
 */
async function assessPending({ db, workers, log }: Context): Promise<void> {
  try {
    const awaited = new Set(listUnassessed(db));
    while (listUnassessed(db).some((id) => awaited.has(id))) {
      await workers.writer.run('assessBatch', undefined);
    }
  } catch (error) {
    log.error(error, 'Pending items could not be assessed');
  }
}

function countPending({ db }: Context): number {
  return countRows(db, items, eq(items.status, 'pending'));
}

async function readItemFile(
  { db, workers }: Context,
  itemId: string,
  path: string,
  name?: string,
): Promise<Buffer> {
  const { kind, manifest, status, name: ownName } = requireItem(db, itemId);
  if (!isMainFile(kind, path) || !name || name === ownName || status === 'invalid') {
    return readFile(db, manifest, path);
  }
  return asBuffer(await workers.readers.run('readRenamed', { kind, manifest, name, path }));
}

async function compare(context: Context, itemId: string, query: ComparisonQuery) {
  const { db, workers } = context;
  const item = requireItem(db, itemId);
  const target = query.target ? requireLiveSkill(db, query.target) : findLikelyTarget(db, item);
  await awaitCards(context, cardsNeededFor(db, item, target));
  return workers.readers.run('compareItem', { ...query, itemId });
}

function merge({ workers, clock }: Context, itemId: string, request: MergeRequest) {
  return workers.writer.run('mergeItem', { ...request, itemId, now: clock() });
}

function reject(context: Context, actor: Acting, itemId: string, reason: string) {
  return commit(context, (tx, now) => {
    rejectItem(tx, actor, itemId, reason, now);
    return getItem(context, itemId);
  });
}

/** A submission goes with its last item. The files go at the next sweep, unless a version uses them. */
function remove(context: Context, actor: Acting, itemId: string) {
  return commit(context, (tx, now) => {
    const item = getItem(context, itemId);
    assertCanMove(item, 'deleted');

    const listers = tx.delete(listings).where(eq(listings.itemId, itemId)).returning().all();
    tx.delete(items).where(eq(items.id, itemId)).run();
    forgetAssessments(tx, item.name);
    const isEmpty = notExists(
      tx.select().from(listings).where(eq(listings.submissionId, submissions.id)),
    );
    for (const { submissionId } of listers) {
      tx.delete(submissions)
        .where(and(eq(submissions.id, submissionId), isEmpty))
        .run();
    }
    recordAudit(tx, actor, now, 'item.delete', item, {
      status: item.status,
      submitter: item.submitter.name,
      submitterId: item.submitter.id,
    });
  });
}
