import { and, eq, isNotNull, ne } from 'drizzle-orm';
import type { Database, Transaction } from '#core/platform/database/connection.ts';
import { changeJobs, deleteJobs, enqueue } from '#core/platform/jobs/queue.ts';
import { jobs } from '#core/platform/jobs/tables.ts';
import { HOUR_MS } from '#shared/platform/limits.ts';
import { sources, type SourceRow } from './tables.ts';

/** All sources share a scope, so their checks run one at a time and leave room for other jobs. */
const JOB = { jobType: 'source.sync', scopeType: 'registry', scopeKey: 'sources' } as const;

function isJobOf(sourceId: string) {
  return and(eq(jobs.jobType, JOB.jobType), eq(jobs.dedupeKey, sourceId));
}

function jobFor({ id, name }: SourceRow) {
  return { ...JOB, subject: name, payload: { sourceId: id } };
}

/** Keeps a source's repeating job in step with it. The interval counts from its last check. */
export function schedule(tx: Transaction, source: SourceRow, now: number): void {
  const repeatMs = source.enabled ? source.intervalHours * HOUR_MS : 0;
  if (repeatMs === 0) {
    unschedule(tx, source.id);
    return;
  }
  enqueue(tx, { ...jobFor(source), dedupeKey: source.id, repeatMs }, now);
  changeJobs(tx, isJobOf(source.id), { repeatMs, subject: source.name });
  const availableAt = Math.min(source.checkedAt ?? now, now) + repeatMs;
  const waiting = { status: 'pending', attemptCount: 0, availableAt } as const;
  changeJobs(tx, and(isJobOf(source.id), ne(jobs.status, 'running')), waiting);
}

export function unschedule(tx: Transaction, sourceId: string): void {
  deleteJobs(tx, isJobOf(sourceId));
}

export function nextCheckOf(db: Database, sourceId: string): number | null {
  return db.select({ at: jobs.availableAt }).from(jobs).where(isJobOf(sourceId)).get()?.at ?? null;
}

/** Takes up the syncs that the last process left unfinished. */
export function resumeSyncs(tx: Transaction, now: number): void {
  for (const source of tx.select().from(sources).where(isNotNull(sources.progress)).all()) {
    if (!source.error) enqueue(tx, jobFor(source), now);
  }
}
