import { and, eq } from 'drizzle-orm';
import { actorOf, recordAudit, type Acting } from '#core/platform/audit/record.ts';
import { commit } from '#core/platform/commit.ts';
import type { Transaction } from '#core/platform/database/connection.ts';
import { timeOrderedId } from '#core/platform/database/ids.ts';
import { pageOfRows } from '#core/platform/database/paging.ts';
import { failure } from '#shared/registry/errors.ts';
import type { AcceptanceQuery } from '#shared/registry/findings/routes.ts';
import type { Acceptance, NewAcceptance } from '#shared/registry/findings/schemas.ts';
import type { Named } from '#shared/registry/kinds/kind.ts';
import type { Context } from '../context.ts';
import { baselineChanged } from '../hooks.ts';
import { listPublishedFindings, startRecheck } from './recheck-job.ts';
import { acceptances } from './tables.ts';

export const findingOperations = {
  listAccepted,
  accept,
  reopen,
  recheck: startRecheck,
  listPublishedFindings,
};

function listAccepted({ db }: Context, query: AcceptanceQuery) {
  const where = query.skill ? eq(acceptances.skill, query.skill) : undefined;
  return pageOfRows(db, acceptances, { where, by: acceptances.createdAt, query }, (row) => row);
}

/** Accepting a finding again replaces its note. */
function accept(context: Context, actor: Acting, fields: NewAcceptance): Promise<Acceptance> {
  return commit(context, (tx, now) => {
    const { fingerprint } = fields.finding;
    const set = { ...fields, fingerprint, reviewer: actorOf(actor), createdAt: now };
    const row = tx
      .insert(acceptances)
      .values({ ...set, id: timeOrderedId('fnd') })
      .onConflictDoUpdate({
        target: [acceptances.skill, acceptances.kind, acceptances.fingerprint],
        set,
      })
      .returning()
      .get();
    record(tx, actor, 'finding.accept', row, now);
    return row;
  });
}

function reopen(context: Context, actor: Acting, id: string) {
  return commit(context, (tx, now) => {
    const row = tx.delete(acceptances).where(eq(acceptances.id, id)).returning().get();
    if (!row) throw failure('acceptance_not_found');
    record(tx, actor, 'finding.reopen', row, now);
  });
}

function record(
  tx: Transaction,
  actor: Acting,
  action: 'finding.accept' | 'finding.reopen',
  { id, skill, finding: { message, path }, note }: Acceptance,
  now: number,
): void {
  baselineChanged.emit(tx, { name: skill });
  recordAudit(tx, actor, now, action, { id, name: skill }, { message, path, note });
}

/** A later skill of a purged skill's name is another skill, and starts with nothing accepted. */
export function forgetAcceptances(tx: Transaction, { kind, name }: Named): void {
  tx.delete(acceptances)
    .where(and(eq(acceptances.skill, name), eq(acceptances.kind, kind)))
    .run();
}
