import { eq, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Acting } from '#core/platform/audit/record.ts';
import type { Database, Transaction } from '#core/platform/database/connection.ts';
import { shortId } from '#core/platform/database/ids.ts';
import { nameKeyOf } from '#core/platform/database/names.ts';
import type { Account, NewAccount } from '#shared/identity/accounts/schemas.ts';
import { failure } from '#shared/identity/errors.ts';
import { accounts, type AccountRow } from './tables.ts';

export function describeAccount({ passwordHash, nameKey: _key, ...account }: AccountRow): Account {
  return { ...account, hasPassword: passwordHash !== null };
}

export function actingAs(
  { id, name }: Pick<Account, 'id' | 'name'>,
  address: string | null,
): Acting {
  return { kind: 'account', id, name, address };
}

export function readOwner(db: Database): AccountRow {
  const owner = db.select().from(accounts).where(eq(accounts.isDefault, true)).get();
  if (!owner) throw new Error('The database has no default account');
  return owner;
}

export function isOwner(db: Database, actor: Acting): boolean {
  return actor.id === readOwner(db).id;
}

export function requireAccount(db: Database, id: string): AccountRow {
  const account = db.select().from(accounts).where(eq(accounts.id, id)).get();
  if (!account) throw failure('account_not_found');
  return account;
}

/**
 * Returns an account whose details and credentials the actor may change. Only the owner may change
 * the owner's.
 */
export function requireManageable(db: Database, actor: Acting, id: string): AccountRow {
  const account = requireAccount(db, id);
  if (account.isDefault && account.id !== actor.id) throw failure('owner_required');
  return account;
}

export function findAccountByName(db: Database, name: string): AccountRow | undefined {
  return db
    .select()
    .from(accounts)
    .where(eq(accounts.nameKey, nameKeyOf(name)))
    .get();
}

export function isActiveAdmin(accountId: SQLWrapper): SQL {
  return sql`${accountId} in (select id from account where role = 'admin' and status = 'active')`;
}

export function insertAccount(
  tx: Transaction,
  fields: NewAccount & Partial<Pick<AccountRow, 'passwordHash' | 'isDefault'>>,
  now: number,
): AccountRow {
  const { name } = fields;
  if (findAccountByName(tx, name)) throw failure('account_name_taken', { name });
  return tx
    .insert(accounts)
    .values({
      ...fields,
      id: shortId('acc'),
      nameKey: nameKeyOf(name),
      createdAt: now,
      updatedAt: now,
    })
    .returning()
    .get();
}
