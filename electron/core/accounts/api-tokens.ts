import { and, eq } from 'drizzle-orm';
import type { NewToken } from '#shared/accounts/schemas.ts';
import type { ListQuery } from '#shared/api/list.ts';
import { failure } from '#shared/errors/app-error.ts';
import { recordAudit, type Acting } from '../audit/record.ts';
import { commit, type Context } from '../context.ts';
import { pageOfRows } from '../database/paging.ts';
import { deleteTokens, isCurrent, issuerIdOf, issueToken, type Issuer } from './credentials.ts';
import { requireManageable } from './queries.ts';
import { assertInFuture } from './secrets.ts';
import { accountTokens as tokens } from './tables.ts';

export const tokenOperations = { list, create, revoke };

function list({ db, clock }: Context, actor: Acting, accountId: string, query: ListQuery) {
  requireManageable(db, actor, accountId);
  const where = and(eq(tokens.accountId, accountId), eq(tokens.kind, 'api'), isCurrent(clock()));
  return pageOfRows(db, tokens, { where, by: tokens.createdAt, query }, (row) => row);
}

/** A token that was lent for a day must not be able to make one that lasts longer. */
function create(context: Context, actor: Issuer, accountId: string, wanted: NewToken) {
  const latest = actor.token?.kind === 'api' ? actor.token.expiresAt : null;
  const expiresAt = latest ? Math.min(latest, wanted.expiresAt ?? latest) : wanted.expiresAt;
  const fields = { ...wanted, expiresAt };
  return commit(context, ['accounts', 'audit'], (db, now) => {
    const account = requireManageable(db, actor, accountId);
    assertInFuture(fields.expiresAt, now);
    const token = {
      ...issueToken(db, 'api', accountId, now, {
        ...fields,
        issuerId: issuerIdOf(actor, accountId),
      }),
      ...fields,
    };
    recordAudit(db, actor, now, 'token.create', token, {
      account: account.name,
      accountId: account.id,
      expiresAt: fields.expiresAt,
    });
    return { ...token, lastUsedAt: null };
  });
}

function revoke(context: Context, actor: Acting, accountId: string, tokenId: string) {
  return commit(context, ['accounts', 'audit'], (db, now) => {
    const account = requireManageable(db, actor, accountId);
    const [token] = deleteTokens(db, accountId, 'api', eq(tokens.id, tokenId));
    if (!token) throw failure('token_not_found');
    recordAudit(db, actor, now, 'token.delete', token, {
      account: account.name,
      accountId: account.id,
    });
  });
}
