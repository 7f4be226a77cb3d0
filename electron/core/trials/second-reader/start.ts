import { eq, sql } from 'drizzle-orm';
import type { Transaction } from '#core/platform/database/connection.ts';
import { timeOrderedId } from '#core/platform/database/ids.ts';
import { enqueue } from '#core/platform/jobs/queue.ts';
import { cancelJobs } from '#core/platform/jobs/service.ts';
import { jobs } from '#core/platform/jobs/tables.ts';
import { requireItem } from '#core/registry/submissions/items.ts';
import type { ItemRow } from '#core/registry/submissions/tables.ts';
import { AppError } from '#shared/platform/errors/app-error.ts';
import { markUsed, modelOf } from '../models/queries.ts';
import { baseOf, listReadItemsFor } from './base.ts';
import { reportToReview } from './evidence.ts';
import {
  findReader,
  findSetting,
  hasReadEveryPart,
  isBy,
  isRunning,
  readingsOf,
  type Reader,
} from './queries.ts';
import { readings, type ReadingRow } from './tables.ts';

interface Order {
  item: ItemRow;
  /** The id of the skill to compare with, as in a review's comparison. */
  target?: string;
  /** The admin who asks, or null for a push. */
  accountId: string | null;
  again?: boolean;
}

/** With a model that cannot be used, new items are still marked as waiting for their reading. */
export function readArrivals(tx: Transaction, arrived: { id: string }[], now: number): void {
  if (!findSetting(tx)?.readsEveryItem) return;
  const reader = findReader(tx);
  for (const item of arrived.map(({ id }) => requireItem(tx, id))) {
    if (reader instanceof AppError) reportToReview(tx, item.manifest ?? '');
    else startReadings(tx, reader, { item, accountId: null }, now);
  }
}

/**
 * A publication, a roll back or a move to or from the trash gives waiting items another change, which
 * is read as a new item is.
 */
export function readNewChanges(tx: Transaction, skillName: string, now: number): void {
  if (findSetting(tx)?.readsEveryItem) readArrivals(tx, listReadItemsFor(tx, skillName), now);
}

/** Queues what is not yet read of an item's files and of its change. Returns whether there was any. */
export function startReadings(tx: Transaction, reader: Reader, order: Order, now: number): boolean {
  const { item, accountId, again } = order;
  const digest = item.manifest ?? '';
  const earlier = readingsOf(tx, digest);
  const change = baseOf(tx, item, order.target);

  function start(base: string | null): boolean {
    const latest = earlier.find((row) => row.base === base);
    if (latest && isRunning(tx, latest)) {
      // An admin who is waiting does not queue behind the readings of a large push.
      if (!accountId || latest.accountId || !cancelIfWaiting(tx, latest, now)) return false;
    }
    if (latest && !again && !hasMoreToRead(latest, accountId !== null)) return false;

    const job = {
      jobType: 'reader.read',
      scopeType: 'second-reader',
      scopeKey: accountId ? 'asked' : 'unasked',
      subject: item.name,
      maxAttempts: 4,
    } as const;
    const started = { accountId, jobId: enqueue(tx, job, now), failure: null };
    if (latest && !again && isBy(reader, latest)) {
      const parts = latest.parts?.map((part) =>
        part.failure && accountId ? { spans: part.spans } : part,
      );
      tx.update(readings)
        .set({ ...started, parts })
        .where(eq(readings.id, latest.id))
        .run();
    } else {
      const [id, model] = [timeOrderedId('read'), modelOf(reader.profile)];
      tx.insert(readings)
        .values({ ...started, id, digest, base, model, createdAt: now })
        .run();
    }
    return true;
  }

  const hasStarted = (change ? [null, change.digest] : [null]).map(start).includes(true);
  if (hasStarted) markUsed(tx, reader.profile, now);
  reportToReview(tx, digest);
  return hasStarted;
}

/** A part that failed was paid for, so only an admin has it tried again. */
function hasMoreToRead(row: ReadingRow, isAsked: boolean): boolean {
  if (isAsked || !row.parts) return !hasReadEveryPart(row);
  return row.parts.some(({ isRead, failure }) => !isRead && !failure);
}

function cancelIfWaiting(tx: Transaction, row: ReadingRow, now: number): boolean {
  cancelJobs(tx, sql`${jobs.id} = ${row.jobId} and ${jobs.status} <> 'running'`, now);
  return !isRunning(tx, row);
}
