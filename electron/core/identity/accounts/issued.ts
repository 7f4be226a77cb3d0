import { and, eq, sql } from 'drizzle-orm';
import { namesOf, recordAudit, type Acting } from '#core/platform/audit/record.ts';
import { commit } from '#core/platform/commit.ts';
import type { Context } from '#core/platform/context.ts';
import type { Transaction } from '#core/platform/database/connection.ts';
import { deviceGrants } from '../devices/tables.ts';
import { requireManageable } from './queries.ts';
import { issuedToOthers, revokeAll, reassignCredentials } from './revocation.ts';
import type { AccountRow } from './tables.ts';

export function listIssued({ db, clock }: Context, actor: Acting, id: string) {
  requireManageable(db, actor, id);
  return { credentials: issuedToOthers(db, id, clock()) };
}

export function revokeIssued(context: Context, actor: Acting, id: string, keep: string[]) {
  return commit(context, (tx, now) =>
    revokeIssuedExcept(tx, actor, now, requireManageable(tx, actor, id), keep),
  );
}

/**
 * Ends what an account made for others. Naming what stays, and not what goes, also ends whatever
 * was made after the list was read.
 */
export function revokeIssuedExcept(
  tx: Transaction,
  actor: Acting,
  now: number,
  account: AccountRow,
  keep: string[] = [],
): void {
  const wanted = new Set(keep);
  const { kept = [], ended = [] } = Object.groupBy(issuedToOthers(tx, account.id, now), ({ id }) =>
    wanted.has(id) ? 'kept' : 'ended',
  );
  revokeAll(tx, actor, now, ended);
  reassignCredentials(tx, actor, kept);
  if (kept.length > 0) {
    recordAudit(tx, actor, now, 'account.update', account, { kept: namesOf(kept) });
  }

  // A machine that it approved for someone else gets its key only when it next asks.
  const { approverId, accountId } = deviceGrants;
  tx.update(deviceGrants)
    .set({ status: 'denied' })
    .where(and(eq(approverId, account.id), sql`${accountId} is not ${account.id}`))
    .run();
}
