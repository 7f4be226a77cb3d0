import { and, eq, inArray } from 'drizzle-orm';
import type { Job } from '#shared/platform/jobs/routes.ts';
import type { Comparison } from '../backups/comparison.ts';
import { cancelJobs } from '../jobs/service.ts';
import { jobs } from '../jobs/tables.ts';
import { webhooks } from './tables.ts';

const UNFINISHED: Job['status'][] = ['pending', 'running', 'retry_waiting'];

/** Nothing is sent twice, after it was cancelled, or to an address that was given up. */
export function carryDeliveries(comparison: Comparison): void {
  const { db, read, note, now, isOnlyInBackup } = comparison;
  carryWebhooks(comparison);
  const unsent = db
    .select({ job: jobs, hasWebhook: webhooks.enabled })
    .from(jobs)
    .leftJoin(webhooks, eq(webhooks.id, jobs.scopeKey))
    .where(and(eq(jobs.jobType, 'webhook.deliver'), inArray(jobs.status, UNFINISHED)))
    .all();
  for (const { job, hasWebhook } of unsent) {
    const isIt = eq(jobs.id, job.id);
    const found = read((replaced) => replaced.select().from(jobs).where(isIt).all());
    const [since] = found ?? [];
    // Only a finished job is ever deleted.
    const wasDeleted = found?.length === 0 && !isOnlyInBackup(job);
    if (since && !UNFINISHED.includes(since.status)) db.update(jobs).set(since).where(isIt).run();
    else if (wasDeleted || !hasWebhook) cancelJobs(db, isIt, now);
    else continue;
    note('deliveries', { id: job.id, name: job.subject });
  }
}

function carryWebhooks({ db, read, note, isOnlyInBackup, isLaterInBackup }: Comparison): void {
  const present = read((replaced) => replaced.select().from(webhooks).all());
  if (!present) return;
  for (const webhook of db.select().from(webhooks).all()) {
    const isIt = eq(webhooks.id, webhook.id);
    const since = present.find(({ id }) => id === webhook.id);
    if (!since) {
      if (isOnlyInBackup(webhook)) continue;
      db.delete(webhooks).where(isIt).run();
    } else {
      const enabled = webhook.enabled && since.enabled;
      const hasMoved =
        since.sealedUrl !== webhook.sealedUrl || since.sealedSecret !== webhook.sealedSecret;
      if (enabled === webhook.enabled && !hasMoved) continue;
      if (isLaterInBackup('webhook.update', webhook.id)) continue;
      db.update(webhooks)
        .set({ ...since, enabled })
        .where(isIt)
        .run();
    }
    note('webhooks', webhook);
  }
}
