import { and, inArray, lt } from 'drizzle-orm';
import { DAY_MS, HOUR_MS } from '#shared/platform/limits.ts';
import { commit } from '../commit.ts';
import type { Context } from '../context.ts';
import { enqueue, type JobHandler } from './queue.ts';
import { jobs } from './tables.ts';

const KEEP_FINISHED_MS = 30 * DAY_MS;

export async function scheduleHousekeeping(context: Context): Promise<void> {
  const job = {
    jobType: 'files.sweep',
    scopeType: 'storage',
    scopeKey: 'files',
    dedupeKey: 'recurring',
    repeatMs: HOUR_MS,
  } as const;
  await commit(context, (tx, now) => enqueue(tx, job, now));
}

export const runHousekeeping: JobHandler<Context> = async (context, { report }) => {
  await report(0, 2);
  const swept = await context.workers.writer.run('sweep', { now: context.clock() });
  await report(1, 2);
  const { changes } = await commit(context, (tx, now) => {
    const isFinished = inArray(jobs.status, ['succeeded', 'dead_letter', 'cancelled']);
    return tx
      .delete(jobs)
      .where(and(isFinished, lt(jobs.updatedAt, now - KEEP_FINISHED_MS)))
      .run();
  });
  return { ...swept, jobs: changes };
};
