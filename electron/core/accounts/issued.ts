import { and, eq, sql } from 'drizzle-orm';
import { namesOf, recordAudit, type Acting } from '../audit/record.ts';
import { commit, type Context } from '../context.ts';
import type { Database } from '../database/connection.ts';
import { deviceGrants } from '../devices/tables.ts';
import { requireManageable } from './queries.ts';
import { issuedToOthers, revokeAll, takeOver } from './revocation.ts';
import type { AccountRow } from './tables.ts';

export function listIssued({ db, clock }: Context, actor: Acting, id: string) {
  requireManageable(db, actor, id);
  return { credentials: issuedToOthers(db, id, clock()) };
}

export function revokeIssued(context: Context, actor: Acting, id: string, keep: string[]) {
  return commit(context, ['accounts', 'keys', 'submissions', 'audit'], (db, now) =>
    endIssued(db, actor, now, requireManageable(db, actor, id), keep),
  );
}

/**
 * Ends what an account made for others. Naming what stays, and not what goes, also ends whatever
 * was made after the list was read. Call it inside a transaction, while the account is as it was.
 */
export function endIssued(
  db: Database,
  actor: Acting,
  now: number,
  account: AccountRow,
  keep: string[] = [],
): void {
  const wanted = new Set(keep);
  const { kept = [], ended = [] } = Object.groupBy(issuedToOthers(db, account.id, now), ({ id }) =>
    wanted.has(id) ? 'kept' : 'ended',
  );
  revokeAll(db, actor, now, ended);
  takeOver(db, actor, kept);
  if (kept.length > 0) {
    recordAudit(db, actor, now, 'account.update', account, { kept: namesOf(kept) });
  }

  // A machine that it approved for someone else gets its key only when it next asks.
  const { approverId, accountId } = deviceGrants;
  db.update(deviceGrants)
    .set({ status: 'denied' })
    .where(and(eq(approverId, account.id), sql`${accountId} is not ${account.id}`))
    .run();
}
