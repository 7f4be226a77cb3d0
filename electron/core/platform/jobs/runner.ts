import { eq } from 'drizzle-orm';
import type { JobType } from '#shared/platform/contract-types.ts';
import { CLOCK_SLACK_MS } from '#shared/platform/limits.ts';
import { commit } from '../commit.ts';
import type { Context } from '../context.ts';
import { countRows } from '../database/paging.ts';
import { asFailure } from '../database/storage-failure.ts';
import { correctFutureTimes } from './clock-back.ts';
import {
  claimNext,
  fail,
  findNext,
  isStillRunning,
  LEASE_MS,
  requeue,
  reclaim,
  renew,
  succeed,
} from './leases.ts';
import { JobError, type JobHandler } from './queue.ts';
import { jobs, type JobRow } from './tables.ts';

const CONCURRENT_JOBS = 4;

/** Runs jobs as they come due. Any change is a cue to look, also for whether the clock went back. */
export async function createRunner<Whole extends Context>(
  context: Whole,
  handlers: Record<JobType, JobHandler<Whole>>,
) {
  const { db, clock, log } = context;
  const running = new Map<JobRow, { stop: AbortController; ended: Promise<unknown> }>();
  let isStopping = false;
  let alarm: NodeJS.Timeout | undefined;
  let looking = Promise.resolve();

  // Only one process at a time has the folder, so every lease that exists now belongs to a dead
  // process.
  await commit(context, (tx, now) => {
    reclaim(tx, Number.MAX_SAFE_INTEGER, now);
    correctFutureTimes(tx, now);
  });
  let latestTime = clock();

  async function followClock() {
    latestTime = Math.max(latestTime, clock());
    if (latestTime - clock() <= CLOCK_SLACK_MS) return;
    await commit(context, correctFutureTimes);
    latestTime = clock();
  }

  async function startDue() {
    for (const [job, { stop }] of running) {
      if (countRows(db, jobs, isStillRunning(job)) === 0) stop.abort();
    }
    await followClock();
    while (!isStopping && running.size < CONCURRENT_JOBS) {
      const waitMs = (findNext(db, clock())?.availableAt ?? Infinity) - clock();
      if (waitMs > 0) {
        lookAfter(Math.min(waitMs, LEASE_MS));
        return;
      }
      const job = await commit(context, claimNext);
      if (!job) continue;
      const stop = new AbortController();
      const ended = attempt(job, stop.signal)
        .catch(complain)
        .finally(() => {
          running.delete(job);
          look();
        });
      running.set(job, { stop, ended });
    }
  }

  async function attempt(job: JobRow, signal: AbortSignal) {
    const report = (progressCurrent: number, progressTotal: number) =>
      commit(context, (tx, now) => renew(tx, job, now, { progressCurrent, progressTotal }));
    try {
      const result = await handlers[job.jobType](context, { job, signal, report });
      await commit(context, (tx, now) => succeed(tx, job, result, now));
    } catch (error) {
      const cause = signal.aborted ? undefined : explain(error);
      if (cause) log.info({ jobType: job.jobType, code: cause.code }, 'An attempt at a job failed');
      await commit(context, (tx, now) =>
        cause ? fail(tx, job, cause, now) : requeue(tx, job, now),
      );
    }
  }

  function explain(error: unknown): JobError {
    if (error instanceof JobError) return error;
    const known = asFailure(error);
    if (known) return new JobError(known, { never: known.status < 500 });
    log.error(error, 'A job failed');
    return new JobError({ code: 'internal_error', message: String(error) });
  }

  function complain(error: unknown) {
    log.error(error, 'Jobs could not be run');
  }

  function look() {
    if (isStopping) return;
    looking = looking.then(startDue).catch((error: unknown) => {
      complain(error);
      // A disk that was full announces nothing when it has room again.
      lookAfter(LEASE_MS);
    });
  }

  function lookAfter(ms: number) {
    clearTimeout(alarm);
    alarm = setTimeout(look, ms).unref();
  }

  // A lease runs out only if the end of its attempt could not be recorded.
  function keepLeases() {
    if (countRows(db, jobs, eq(jobs.status, 'running')) === 0) return;
    commit(context, (tx, now) => {
      for (const job of running.keys()) renew(tx, job, now);
      reclaim(tx, now, now);
    }).catch(complain);
  }
  const heartbeat = setInterval(keepLeases, LEASE_MS / 3).unref();
  let unsubscribe: (() => void) | undefined;

  async function settle() {
    do {
      await Promise.all([...running.values()].map(({ ended }) => ended));
      await looking;
    } while (running.size > 0);
  }

  return {
    /** The runner is started only once the server knows its address, since messages link to that. */
    start() {
      unsubscribe = context.events.subscribe(() => setImmediate(look));
      look();
    },
    /** Resolves once nothing is due or running. */
    runDue() {
      look();
      return settle();
    },
    async stop() {
      isStopping = true;
      unsubscribe?.();
      await looking;
      clearInterval(heartbeat);
      clearTimeout(alarm);
      for (const { stop } of running.values()) stop.abort();
      await settle();
    },
  };
}
