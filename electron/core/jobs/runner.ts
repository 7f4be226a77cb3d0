import { and, eq, lte, sql } from 'drizzle-orm';
import type { SQLiteUpdateSetSource } from 'drizzle-orm/sqlite-core';
import { MINUTE_MS } from '#shared/limits.ts';
import { readOwner } from '../accounts/service.ts';
import type { Context } from '../context.ts';
import { timeOrderedId } from '../database/ids.ts';
import { write } from '../database/write.ts';
import { RECURRING_JOBS, type RecurringJob } from './recurring.ts';
import { jobs } from './tables.ts';

const POLL_MS = MINUTE_MS;
const RETRY_MS = 5 * MINUTE_MS;

/** Runs due jobs one at a time. One that a killed process left running is still due, and runs again. */
export async function startJobs(context: Context) {
  await schedule(context);
  let queue = Promise.resolve();
  const runDue = () => {
    queue = queue
      .then(async () => {
        for (const job of RECURRING_JOBS) await runIfDue(context, job);
      })
      .catch((error: unknown) => {
        context.log.error(error, 'Jobs could not be run');
      });
    return queue;
  };
  const timer = setInterval(() => void runDue(), POLL_MS).unref();

  return {
    runDue,
    async stop() {
      clearInterval(timer);
      await queue;
    },
  };
}

function schedule(context: Context) {
  const now = context.clock();
  const rows = RECURRING_JOBS.map(({ type, everyMs }) => ({
    id: timeOrderedId('job'),
    jobType: type,
    accountId: readOwner(context).id,
    dedupeKey: 'recurring',
    status: 'pending' as const,
    availableAt: now + everyMs,
    createdAt: now,
    updatedAt: now,
  }));
  return write(context.db, () => context.db.insert(jobs).values(rows).onConflictDoNothing().run());
}

async function runIfDue(context: Context, job: RecurringJob): Promise<void> {
  const { db, clock, log } = context;
  const due = and(eq(jobs.jobType, job.type), lte(jobs.availableAt, clock()));
  const row = db.select({ id: jobs.id }).from(jobs).where(due).get();
  if (!row) return;

  const update = (changes: SQLiteUpdateSetSource<typeof jobs>) =>
    write(db, () =>
      db
        .update(jobs)
        .set({ ...changes, updatedAt: clock() })
        .where(eq(jobs.id, row.id))
        .run(),
    );

  await update({
    status: 'running',
    startedAt: clock(),
    attemptCount: sql`${jobs.attemptCount} + 1`,
  });
  try {
    const resultJson = await job.run(context);
    const next = { availableAt: clock() + job.everyMs, attemptCount: 0, lastError: null };
    await update({ status: 'pending', finishedAt: clock(), resultJson, ...next });
  } catch (error) {
    log.error(error, `The job ${job.type} failed`);
    await update({
      status: 'retry_waiting',
      availableAt: clock() + RETRY_MS,
      lastError: String(error),
    });
  }
}
