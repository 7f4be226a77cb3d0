import { and, eq } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import type { Comparison } from '#core/platform/backups/comparison.ts';
import { deviceGrants } from '../devices/tables.ts';
import { accountDeleted } from '../hooks.ts';
import { installTokens } from '../install-tokens/tables.ts';
import { publishKeys } from '../keys/tables.ts';
import { members, workspaces } from '../workspaces/tables.ts';
import { accounts, accountTokens, invites } from './tables.ts';

/** Access that was taken away stays so. Access that was given since is not carried over. */
export function carryAccess(comparison: Comparison): void {
  // Tokens go before the accounts and keys, whose deletion would take them along unreported.
  carryTokens(comparison);
  carryKeys(comparison);
  carryMemberships(comparison);
  carryAccounts(comparison);
  // A device code lasts minutes, and one that was collected must not give a second key.
  comparison.db.delete(deviceGrants).run();
}

/** Deletes the rows whose `key` the replaced data had and has no longer. Returns those that had not expired. */
function deleteEnded<Row extends { createdAt: number; expiresAt?: number | null }>(
  { db, read, now, isOnlyInBackup }: Comparison,
  key: SQLiteColumn,
  rows: Row[],
  keyOf: (row: Row) => string,
): Row[] {
  const kept = read(
    (replaced) => new Set(replaced.select({ key }).from(key.table).values().flat()),
  );
  const ended = rows.filter((row) => kept?.has(keyOf(row)) === false && !isOnlyInBackup(row));
  for (const row of ended) {
    db.delete(key.table)
      .where(eq(key, keyOf(row)))
      .run();
  }
  return ended.filter(({ expiresAt }) => (expiresAt ?? Infinity) > now);
}

function carryTokens(comparison: Comparison): void {
  const { db, note } = comparison;
  const people = new Map(
    db
      .select()
      .from(accounts)
      .all()
      .map(({ id, name }) => [id, name]),
  );
  const hashOf = ({ tokenHash }: { tokenHash: string }) => tokenHash;

  const tokens = db.select().from(accountTokens).all();
  for (const token of deleteEnded(comparison, accountTokens.tokenHash, tokens, hashOf)) {
    const holder = { id: token.id, name: people.get(token.accountId) ?? '' };
    if (token.kind === 'api') note('tokens', token);
    else if (token.kind === 'session') note('signIns', holder);
    else if (token.kind === 'reset') note('links', holder);
  }
  const installers = db.select().from(installTokens).all();
  for (const token of deleteEnded(comparison, installTokens.tokenHash, installers, hashOf)) {
    note('tokens', token);
  }
  const offered = db.select().from(invites).all();
  for (const invite of deleteEnded(comparison, invites.codeHash, offered, (row) => row.codeHash)) {
    note('links', invite);
  }
}

function carryKeys(comparison: Comparison): void {
  const { db, read, note, isLaterInBackup } = comparison;
  const { id, enabled, expiresAt } = publishKeys;
  const keys = db.select().from(publishKeys).all();
  for (const key of deleteEnded(comparison, id, keys, (row) => row.id)) note('keys', key);

  const present = read((replaced) =>
    replaced.select({ id, enabled, expiresAt }).from(publishKeys).all(),
  );
  for (const since of present ?? []) {
    const key = db.select().from(publishKeys).where(eq(id, since.id)).get();
    if (!key || isLaterInBackup('key.update', key.id)) continue;
    const endsSooner = (since.expiresAt ?? Infinity) < (key.expiresAt ?? Infinity);
    if (!endsSooner && (since.enabled || !key.enabled)) continue;
    db.update(publishKeys)
      .set({
        enabled: key.enabled && since.enabled,
        expiresAt: (endsSooner ? since : key).expiresAt,
      })
      .where(eq(id, key.id))
      .run();
    note('keys', key);
  }
}

/** A workspace that was deleted comes back with its members, as its items do. */
function carryMemberships({ db, read, note, isLaterInBackup }: Comparison): void {
  const present = read((replaced) => ({
    workspaces: new Set(replaced.select({ id: workspaces.id }).from(workspaces).values().flat()),
    members: new Set(
      replaced
        .select()
        .from(members)
        .all()
        .map((row) => row.workspaceId + row.accountId),
    ),
  }));
  const { workspaceId, accountId } = members;
  const rows = db
    .select({ workspaceId, accountId, workspace: workspaces.name, person: accounts.name })
    .from(members)
    .innerJoin(workspaces, eq(workspaces.id, workspaceId))
    .innerJoin(accounts, eq(accounts.id, accountId))
    .all();
  for (const row of rows) {
    const id = row.workspaceId + row.accountId;
    if (!present?.workspaces.has(row.workspaceId) || present.members.has(id)) continue;
    if (isLaterInBackup('workspace.add-member', row.workspaceId)) continue;
    db.delete(members)
      .where(and(eq(workspaceId, row.workspaceId), eq(accountId, row.accountId)))
      .run();
    note('memberships', { id, name: `${row.person} (${row.workspace})` });
  }
}

function carryAccounts(comparison: Comparison): void {
  const { db, read, note, isLaterInBackup } = comparison;
  const { id, role, status, passwordHash } = accounts;
  const people = db.select().from(accounts).where(eq(accounts.isDefault, false)).all();
  const deleted = deleteEnded(comparison, id, people, (row) => row.id);
  for (const account of deleted) {
    note('deletedAccounts', account);
    accountDeleted.emit(db, account);
  }

  const present = read((replaced) =>
    replaced.select({ id, role, status, passwordHash }).from(accounts).all(),
  );
  for (const since of present ?? []) {
    const account = people.find((one) => one.id === since.id);
    if (!account) continue;
    const change = (kind: Parameters<typeof note>[0], values: Partial<typeof since>) => {
      db.update(accounts).set(values).where(eq(id, account.id)).run();
      note(kind, account);
    };
    if (!isLaterInBackup('account.update', account.id)) {
      if (account.status === 'active' && since.status !== 'active') {
        change('disabledAccounts', { status: since.status });
      }
      if (account.role === 'admin' && since.role !== 'admin') {
        change('demotedAccounts', { role: since.role });
      }
    }
    const hasOtherPassword = account.passwordHash !== since.passwordHash;
    if (hasOtherPassword && !isLaterInBackup('account.password', account.id)) {
      change('passwords', { passwordHash: since.passwordHash });
    }
  }
}
