import { eq, isNotNull } from 'drizzle-orm';
import type {
  Account,
  AccountChanges,
  AccountQuery,
  NewAccount,
  OneTimeLink,
} from '#shared/accounts/schemas.ts';
import { OWNER_NAME } from '#shared/app/defaults.ts';
import { failure } from '#shared/errors/app-error.ts';
import { changedFields } from '../audit/changes.ts';
import { recordAudit, type Acting } from '../audit/record.ts';
import { commit, type Context } from '../context.ts';
import { nameKeyOf } from '../database/names.ts';
import { containing, countRows, pageOfRows } from '../database/paging.ts';
import { joinLink } from '../sharing/links.ts';
import { deleteTokens, issueToken } from './credentials.ts';
import { endIssued, listIssued, revokeIssued } from './issued.ts';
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
  await commit(context, [], (db, now) =>
    insertAccount(db, { name: OWNER_NAME, role: 'admin', isDefault: true }, now),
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
  return commit(context, ['accounts', 'sharing', 'audit'], (db, now) => {
    const account = insertAccount(db, fields, now);
    recordAudit(db, actor, now, 'account.create', account, { role: account.role });
    return describeAccount(account);
  });
}

/** Disabling ends its sign-ins and password link for good. Its own tokens and keys work again once it is enabled. */
function update(
  context: Context,
  actor: Acting,
  id: string,
  { keep, ...wanted }: AccountChanges,
): Promise<Account> {
  return commit(context, ['accounts', 'keys', 'submissions', 'audit'], (db, now) => {
    const account = requireManageable(db, actor, id);
    const changes = changedFields(account, wanted);
    if (!changes) return describeAccount(account);

    const { name = account.name, role, status } = changes;
    if ((role ?? status) && id === actor.id) {
      throw failure(account.isDefault ? 'owner_is_fixed' : 'own_access_is_fixed');
    }
    if ((findAccountByName(db, name)?.id ?? id) !== id) {
      throw failure('account_name_taken', { name });
    }

    if (status === 'disabled' || role === 'user') endIssued(db, actor, now, account, keep);
    if (status === 'disabled') {
      deleteTokens(db, id, 'session');
      revokeAll(db, actor, now, resetLinksOf(db, id, now));
    }
    db.update(accounts)
      .set({ ...changes, nameKey: nameKeyOf(name), updatedAt: now })
      .where(eq(accounts.id, id))
      .run();
    recordAudit(db, actor, now, 'account.update', account, {
      name: changes.name,
      role,
      enabled: status && status === 'active',
    });
    return get(context, id);
  });
}

function createResetLink(context: Context, actor: Acting, id: string): Promise<OneTimeLink> {
  return commit(context, ['accounts', 'audit'], (db, now) => {
    const account = requireManageable(db, actor, id);
    if (account.isDefault) throw failure('owner_is_fixed');
    deleteTokens(db, id, 'reset');
    const { token: code, expiresAt } = issueToken(db, 'reset', id, now, { issuerId: actor.id });
    recordAudit(db, actor, now, 'account.reset-link', account);
    return { code, expiresAt, url: joinLink(context.site, code) };
  });
}
