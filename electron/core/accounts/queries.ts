import { eq, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Account, NewAccount } from '#shared/accounts/schemas.ts';
import { failure } from '#shared/errors/app-error.ts';
import type { Acting } from '../audit/record.ts';
import type { Database } from '../database/connection.ts';
import { shortId } from '../database/ids.ts';
import { nameKeyOf } from '../database/names.ts';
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

export function requireAccount(db: Database, id: string): AccountRow {
  const account = db.select().from(accounts).where(eq(accounts.id, id)).get();
  if (!account) throw failure('account_not_found');
  return account;
}

/** An account whose details and credentials the actor may touch: the owner's are the owner's alone. */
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

/** Call it inside a transaction. */
export function insertAccount(
  db: Database,
  fields: NewAccount & Partial<Pick<AccountRow, 'passwordHash' | 'isDefault'>>,
  now: number,
): AccountRow {
  const { name } = fields;
  if (findAccountByName(db, name)) throw failure('account_name_taken', { name });
  return db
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
