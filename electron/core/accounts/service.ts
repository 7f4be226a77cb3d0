import { and, eq, gt, lte } from 'drizzle-orm';
import type { Account } from '#shared/accounts/routes.ts';
import { failure } from '#shared/errors/app-error.ts';
import { DAY_MS } from '#shared/limits.ts';
import { recordAudit } from '../audit/record.ts';
import { commit, type Context } from '../context.ts';
import type { Database } from '../database/connection.ts';
import { shortId } from '../database/ids.ts';
import { hashSecret, newSecret } from './secrets.ts';
import { accounts, accountTokens } from './tables.ts';

export const accountOperations = {
  owner: readOwner,
  authenticate,
  signInOwner,
  createOwnerLink,
  redeemLink,
};

type TokenKind = typeof accountTokens.$inferSelect.kind;

const TOKENS = {
  session: { prefix: 'sd_session_', lifetimeMs: 30 * DAY_MS },
  link: { prefix: '', lifetimeMs: DAY_MS },
};

export async function ensureOwner(context: Context): Promise<void> {
  await commit(context, [], (db, now) => {
    const owner = { id: shortId('acc'), name: 'Owner', role: 'admin', isDefault: true } as const;
    db.insert(accounts)
      .values({ ...owner, createdAt: now, updatedAt: now })
      .onConflictDoNothing()
      .run();
  });
}

export function readOwner({ db }: Context): Account {
  const owner = db.select().from(accounts).where(eq(accounts.isDefault, true)).get();
  if (!owner) throw new Error('The database has no default account');
  return owner;
}

function authenticate({ db, clock }: Context, token: string): Account {
  const found = findToken(db, 'session', token, clock());
  if (!found) throw failure('credential_invalid');
  return found.account;
}

/** For the desktop window, whose main process vouches for it. */
function signInOwner(context: Context) {
  return commit(context, [], (db, now) => issueToken(db, 'session', readOwner(context), now));
}

/** Returns the code for a one-time link. Earlier links stop working. */
function createOwnerLink(context: Context): Promise<string> {
  return commit(context, [], (db, now) => {
    const owner = readOwner(context);
    db.delete(accountTokens)
      .where(and(eq(accountTokens.accountId, owner.id), eq(accountTokens.kind, 'link')))
      .run();
    return issueToken(db, 'link', owner, now).token;
  });
}

function redeemLink(context: Context, code: string, address: string) {
  return commit(context, ['audit'], (db, now) => {
    const found = findToken(db, 'link', code, now);
    if (!found) throw failure('sign_in_link_invalid');

    const { account, tokenId } = found;
    db.delete(accountTokens).where(eq(accountTokens.id, tokenId)).run();
    recordAudit(db, { kind: 'account', ...account, address }, now, 'account.sign-in', account);
    return issueToken(db, 'session', account, now);
  });
}

function issueToken(db: Database, kind: TokenKind, account: Account, now: number) {
  const token = newSecret(TOKENS[kind].prefix);
  const expiresAt = now + TOKENS[kind].lifetimeMs;
  const row = { id: shortId('tok'), accountId: account.id, kind, tokenHash: hashSecret(token) };
  db.delete(accountTokens).where(lte(accountTokens.expiresAt, now)).run();
  db.insert(accountTokens)
    .values({ ...row, expiresAt, createdAt: now })
    .run();
  return { token, expiresAt };
}

function findToken(db: Database, kind: TokenKind, token: string, now: number) {
  return db
    .select({ tokenId: accountTokens.id, account: accounts })
    .from(accountTokens)
    .innerJoin(accounts, eq(accounts.id, accountTokens.accountId))
    .where(
      and(
        eq(accountTokens.tokenHash, hashSecret(token)),
        eq(accountTokens.kind, kind),
        gt(accountTokens.expiresAt, now),
        eq(accounts.status, 'active'),
      ),
    )
    .get();
}
