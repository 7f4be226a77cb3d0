import { eq } from 'drizzle-orm';
import { failure } from '#shared/errors/app-error.ts';
import type { AcceptanceQuery } from '#shared/findings/routes.ts';
import type { Acceptance, NewAcceptance } from '#shared/findings/schemas.ts';
import { actorOf, recordAudit, type Acting } from '../audit/record.ts';
import { commit, type Context } from '../context.ts';
import type { Database } from '../database/connection.ts';
import { timeOrderedId } from '../database/ids.ts';
import { pageOfRows } from '../database/paging.ts';
import { forgetAssessments } from '../submissions/assessments.ts';
import { listInLibrary, startRecheck } from './library.ts';
import { acceptances } from './tables.ts';

export const findingOperations = {
  listAccepted,
  accept,
  reopen,
  recheck: startRecheck,
  listInLibrary,
};

function listAccepted({ db }: Context, query: AcceptanceQuery) {
  const where = query.skill ? eq(acceptances.skill, query.skill) : undefined;
  return pageOfRows(db, acceptances, { where, by: acceptances.createdAt, query }, (row) => row);
}

/** Accepting it again replaces the note. */
function accept(context: Context, actor: Acting, fields: NewAcceptance): Promise<Acceptance> {
  return commit(context, ['findings', 'submissions', 'audit'], (db, now) => {
    const { fingerprint } = fields.finding;
    const set = { ...fields, fingerprint, reviewer: actorOf(actor), createdAt: now };
    const row = db
      .insert(acceptances)
      .values({ ...set, id: timeOrderedId('fnd') })
      .onConflictDoUpdate({ target: [acceptances.skill, acceptances.fingerprint], set })
      .returning()
      .get();
    record(db, actor, 'finding.accept', row, now);
    return row;
  });
}

function reopen(context: Context, actor: Acting, id: string) {
  return commit(context, ['findings', 'submissions', 'audit'], (db, now) => {
    const row = db.delete(acceptances).where(eq(acceptances.id, id)).returning().get();
    if (!row) throw failure('acceptance_not_found');
    record(db, actor, 'finding.reopen', row, now);
  });
}

function record(
  db: Database,
  actor: Acting,
  action: 'finding.accept' | 'finding.reopen',
  { id, skill, finding: { message, path }, note }: Acceptance,
  now: number,
): void {
  forgetAssessments(db, skill);
  recordAudit(db, actor, now, action, { id, name: skill }, { message, path, note });
}
