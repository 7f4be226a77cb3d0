import { and, eq } from 'drizzle-orm';
import type { Acting } from '#core/platform/audit/record.ts';
import { distinctCapabilities } from '#shared/registry/capabilities/compare.ts';
import type { BulkApproval, BulkRejection } from '#shared/registry/submissions/bulk-routes.ts';
import type { Context } from '../context.ts';
import { items } from './tables.ts';

export const bulkReviewOperations = { plan, approve, reject };

async function plan({ workers }: Context, ids: string[]) {
  // The writing worker is asked, since it has just scanned these items for the inbox and remembers
  // the scans.
  const planned = await workers.writer.run('planApprovals', ids);
  const taken = planned.filter(({ hold }) => hold === null);
  return {
    items: planned,
    capabilities: distinctCapabilities(taken.flatMap(({ capabilities }) => capabilities)),
  };
}

function approve({ workers, clock }: Context, actor: Acting, approval: BulkApproval) {
  return workers.writer.run('approveSeveral', { ...approval, actor, now: clock() });
}

function reject(context: Context, actor: Acting, rejection: BulkRejection) {
  const ids = 'ids' in rejection ? rejection.ids : pendingOf(context, rejection.submitterId);
  return context.workers.writer.run('rejectSeveral', {
    ids,
    reason: rejection.reason,
    actor,
    now: context.clock(),
  });
}

function pendingOf({ db }: Context, submitterId: string): string[] {
  const isPending = and(eq(items.submitterId, submitterId), eq(items.status, 'pending'));
  return db
    .select({ id: items.id })
    .from(items)
    .where(isPending)
    .all()
    .map(({ id }) => id);
}
