import { eq, isNotNull } from 'drizzle-orm';
import { changedFields } from '#core/platform/audit/changes.ts';
import { recordAudit, type Acting } from '#core/platform/audit/record.ts';
import { commit } from '#core/platform/commit.ts';
import type { Context } from '#core/platform/context.ts';
import { nameKeyOf } from '#core/platform/database/names.ts';
import { containing, countRows, pageOfRows } from '#core/platform/database/paging.ts';
import type {
  Account,
  AccountChanges,
  AccountQuery,
  NewAccount,
  OneTimeLink,
} from '#shared/identity/accounts/schemas.ts';
import { failure } from '#shared/identity/errors.ts';
import { OWNER_NAME } from '#shared/platform/defaults.ts';
import { joinLink } from '../sharing/links.ts';
import { deleteTokens, issueToken } from './credentials.ts';
import { revokeIssuedExcept, listIssued, revokeIssued } from './issued.ts';
import {
  describeAccount,
  findAccountByName,
  insertAccount,
  readOwner,
  requireAccount,
  requireManageable,
} from './queries.ts';
import { resetLinksOf, revokeAll } from './revocation.ts';
import { accounts } from './tables.ts';

export const accountOperations = {
  list,
  get,
  owner,
  hasTeam,
  hasPasswords,
  create,
  update,
  createResetLink,
  issued: listIssued,
  revokeIssued,
};

const SORT_COLUMNS = { name: accounts.nameKey, created_at: accounts.createdAt };

export async function ensureOwner(context: Context): Promise<void> {
  if (countRows(context.db, accounts) > 0) return;
  await commit(context, (tx, now) =>
    insertAccount(tx, { name: OWNER_NAME, role: 'admin', isDefault: true }, now),
  );
}

function list({ db }: Context, query: AccountQuery) {
  const where = containing(nameKeyOf(query.q ?? ''), accounts.nameKey);
  return pageOfRows(
    db,
    accounts,
    { where, by: SORT_COLUMNS[query.sort_by], query },
    describeAccount,
  );
}

function get({ db }: Context, id: string): Account {
  return describeAccount(requireAccount(db, id));
}

function owner({ db }: Context): Account {
  return describeAccount(readOwner(db));
}

function hasTeam({ db }: Context): boolean {
  return countRows(db, accounts) > 1;
}

function hasPasswords({ db }: Context): boolean {
  return countRows(db, accounts, isNotNull(accounts.passwordHash)) > 0;
}

function create(context: Context, actor: Acting, fields: NewAccount): Promise<Account> {
  return commit(context, (tx, now) => {
    const account = insertAccount(tx, fields, now);
    recordAudit(tx, actor, now, 'account.create', account, { role: account.role });
    return describeAccount(account);
  });
}

/**
 * Disabling an account ends its sign-ins and password link for good. Its own tokens and keys work
 * again once it is enabled.
 */
function update(
  context: Context,
  actor: Acting,
  id: string,
  { keep, ...wanted }: AccountChanges,
): Promise<Account> {
  return commit(context, (tx, now) => {
    const account = requireManageable(tx, actor, id);
    const changes = changedFields(account, wanted);
    if (!changes) return describeAccount(account);

    const { name = account.name, role, status } = changes;
    if ((role ?? status) && id === actor.id) {
      throw failure(account.isDefault ? 'owner_is_fixed' : 'own_access_is_fixed');
    }
    if ((findAccountByName(tx, name)?.id ?? id) !== id) {
      throw failure('account_name_taken', { name });
    }

    if (status === 'disabled' || role === 'user') revokeIssuedExcept(tx, actor, now, account, keep);
    if (status === 'disabled') {
      deleteTokens(tx, id, 'session');
      revokeAll(tx, actor, now, resetLinksOf(tx, id, now));
    }
    tx.update(accounts)
      .set({ ...changes, nameKey: nameKeyOf(name), updatedAt: now })
      .where(eq(accounts.id, id))
      .run();
    recordAudit(tx, actor, now, 'account.update', account, {
      name: changes.name,
      role,
      enabled: status && status === 'active',
    });
    return get(context, id);
  });
}

function createResetLink(context: Context, actor: Acting, id: string): Promise<OneTimeLink> {
  return commit(context, (tx, now) => {
    const account = requireManageable(tx, actor, id);
    if (account.isDefault) throw failure('owner_is_fixed');
    deleteTokens(tx, id, 'reset');
    const { token: code, expiresAt } = issueToken(tx, 'reset', id, now, { issuerId: actor.id });
    recordAudit(tx, actor, now, 'account.reset-link', account);
    return { code, expiresAt, url: joinLink(context.publicAddress, code) };
  });
}
