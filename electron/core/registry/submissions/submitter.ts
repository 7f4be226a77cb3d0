import { eq, sql } from 'drizzle-orm';
import { accounts } from '#core/identity/accounts/tables.ts';
import { publishKeys as keys } from '#core/identity/keys/tables.ts';
import type { Database } from '#core/platform/database/connection.ts';
import type { SubmitterState } from '#shared/registry/submissions/review-schemas.ts';
import { sources } from '../sources/tables.ts';
import { submissions } from './tables.ts';

/**
 * The state of the key, account or source that made a submission. A machine's key is disabled with its
 * account.
 */
export const SUBMITTER_STATE = sql<SubmitterState>`ifnull(case ${submissions.submitterKind}
  when 'key' then (
    select iif(pusher.enabled and ifnull(holder.status, 'active') = 'active', 'active', 'disabled')
    from ${keys} as pusher left join ${accounts} as holder on holder.id = pusher.account_id
    where pusher.id = ${submissions.submitterId})
  when 'account' then (
    select iif(proposer.status = 'active', 'active', 'disabled')
    from ${accounts} as proposer where proposer.id = ${submissions.submitterId})
  when 'source' then (
    select 'active' from ${sources} as followed where followed.id = ${submissions.submitterId})
  else 'active' end, 'deleted')`;

export function submitterStateOf(db: Database, submissionId: string): SubmitterState {
  const isIt = eq(submissions.id, submissionId);
  return (
    db.select({ state: SUBMITTER_STATE }).from(submissions).where(isIt).get()?.state ?? 'deleted'
  );
}
