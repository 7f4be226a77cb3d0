import { and, eq, gt } from 'drizzle-orm';
import { recordAudit, type Acting } from '#core/platform/audit/record.ts';
import type { Database, Transaction } from '#core/platform/database/connection.ts';
import { countRows } from '#core/platform/database/paging.ts';
import { accountDeleted } from '../hooks.ts';
import { isUnexpired } from '../install-tokens/service.ts';
import { installTokens } from '../install-tokens/tables.ts';
import { publishKeys } from '../keys/tables.ts';
import { revokeIssuedExcept } from './issued.ts';
import { requireManageable } from './queries.ts';
import { accounts, accountTokens, invites } from './tables.ts';

export function countCredentials(db: Database, id: string, now: number) {
  const isApiToken = and(eq(accountTokens.accountId, id), eq(accountTokens.kind, 'api'));
  const isInstallToken = and(eq(installTokens.accountId, id), isUnexpired(now));
  return {
    apiTokens: countRows(db, accountTokens, isApiToken),
    installTokens: countRows(db, installTokens, isInstallToken),
    publishKeys: countRows(db, publishKeys, eq(publishKeys.accountId, id)),
    invites: countRows(db, invites, and(eq(invites.issuerId, id), gt(invites.expiresAt, now))),
  };
}

/** `keep` lists the credentials that the account made for others and that are to stay. */
export function deleteAccount(
  tx: Transaction,
  actor: Acting,
  id: string,
  keep: string[],
  now: number,
): void {
  const account = requireManageable(tx, actor, id);
  revokeIssuedExcept(tx, actor, now, account, keep);
  recordAudit(tx, actor, now, 'account.delete', account, { role: account.role });
  tx.delete(accounts).where(eq(accounts.id, id)).run();
  accountDeleted.emit(tx, account);
}
