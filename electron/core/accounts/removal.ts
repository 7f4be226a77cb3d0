import { and, eq, gt } from 'drizzle-orm';
import type { Belongings } from '#shared/accounts/schemas.ts';
import { failure } from '#shared/errors/app-error.ts';
import type { Topic } from '#shared/events/routes.ts';
import { recordAudit, type Acting } from '../audit/record.ts';
import { commit, type Context } from '../context.ts';
import { countRows } from '../database/paging.ts';
import { installTokens } from '../distribution/tables.ts';
import { isUnexpired } from '../distribution/tokens.ts';
import { drafts } from '../drafts/tables.ts';
import { publishKeys } from '../keys/tables.ts';
import { forgetCallsOfDeleted } from '../mcp/history.ts';
import { closeLostConnections, librariesOf } from '../own-library/belongings.ts';
import { conversations } from '../playground/tables.ts';
import { forgetAssessments } from '../submissions/assessments.ts';
import { endIssued } from './issued.ts';
import { requireAccount, requireManageable } from './queries.ts';
import { accounts, accountTokens, invites } from './tables.ts';

export const accountRemovalOperations = { belongings, remove };

const TOPICS: Topic[] = [
  'accounts',
  'sharing',
  'keys',
  'submissions',
  'drafts',
  'skills',
  'mcp',
  'audit',
];

function belongings({ db, clock }: Context, id: string): Belongings {
  requireAccount(db, id);
  const isApiToken = and(eq(accountTokens.accountId, id), eq(accountTokens.kind, 'api'));
  return {
    apiTokens: countRows(db, accountTokens, isApiToken),
    installTokens: countRows(
      db,
      installTokens,
      and(eq(installTokens.accountId, id), isUnexpired(clock())),
    ),
    publishKeys: countRows(db, publishKeys, eq(publishKeys.accountId, id)),
    drafts: countRows(db, drafts, eq(drafts.accountId, id)),
    conversations: countRows(db, conversations, eq(conversations.accountId, id)),
    invites: countRows(db, invites, and(eq(invites.issuerId, id), gt(invites.expiresAt, clock()))),
    libraries: librariesOf(db, id),
  };
}

/** Its belongings go by their foreign keys. */
async function remove(context: Context, actor: Acting, id: string, keep: string[]): Promise<void> {
  const { isDefault } = requireManageable(context.db, actor, id);
  if (id === actor.id) throw failure(isDefault ? 'owner_is_fixed' : 'own_access_is_fixed');
  await context.writers.stop(({ accountId }) => accountId === id);
  await commit(context, TOPICS, (db, now) => {
    const account = requireManageable(db, actor, id);
    endIssued(db, actor, now, account, keep);
    recordAudit(db, actor, now, 'account.delete', account, { role: account.role });
    db.delete(accounts).where(eq(accounts.id, id)).run();
    forgetCallsOfDeleted(db);
    forgetAssessments(db);
  });
  await context.mcp.closeWhere(({ accountId }) => accountId === id);
  await closeLostConnections(context);
}
