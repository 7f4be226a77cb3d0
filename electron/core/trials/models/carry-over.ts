import { eq } from 'drizzle-orm';
import { accounts } from '#core/identity/accounts/tables.ts';
import type { Comparison } from '#core/platform/backups/comparison.ts';
import { turnedOffSince } from '#core/platform/backups/turned-off.ts';
import type { Database } from '#core/platform/database/connection.ts';
import { readSettings } from '#core/platform/settings/read.ts';
import { writeGroup } from '#core/platform/settings/write.ts';
import { allowances, profiles } from './tables.ts';

// After a restore, what members may spend stays as narrow as it was before.

export function carryModels(comparison: Comparison): void {
  const { db, note } = comparison;
  const offered = db.select().from(profiles).where(eq(profiles.forMembers, true)).all();
  for (const model of turnedOffSince(
    comparison,
    offered,
    profiles.id,
    profiles.forMembers,
    'model.update',
  )) {
    db.update(profiles).set({ forMembers: false }).where(eq(profiles.id, model.id)).run();
    note('models', { id: model.id, name: model.presetName });
  }
}

export function carryDefaultAllowance({ db, read, note, isLaterInBackup }: Comparison): void {
  const memberDailyTokens = read(readSettings)?.memberDailyTokens ?? Infinity;
  if (memberDailyTokens >= readSettings(db).memberDailyTokens) return;
  if (isLaterInBackup('settings.update', 'settings')) return;
  writeGroup(db, '', { memberDailyTokens });
  note('allowances');
}

export function carryAllowances({
  db,
  read,
  note,
  isOnlyInBackup,
  isLaterInBackup,
}: Comparison): void {
  const dailyTokensIn = (source: Database) => {
    const own = new Map(
      source
        .select()
        .from(allowances)
        .all()
        .map((row) => [row.accountId, row.dailyTokens]),
    );
    const { memberDailyTokens } = readSettings(source);
    return { own, of: (id: string) => own.get(id) ?? memberDailyTokens };
  };
  const [stored, since] = [dailyTokensIn(db), read(dailyTokensIn)];
  if (!since) return;
  for (const account of db.select().from(accounts).all()) {
    const { id: accountId } = account;
    const dailyTokens = since.of(accountId);
    const hasOwn = stored.own.has(accountId) || since.own.has(accountId);
    if (!hasOwn || dailyTokens >= stored.of(accountId)) continue;
    if (isOnlyInBackup(account) || isLaterInBackup('account.update', accountId)) continue;
    db.insert(allowances)
      .values({ accountId, dailyTokens })
      .onConflictDoUpdate({ target: allowances.accountId, set: { dailyTokens } })
      .run();
    note('allowances', account);
  }
}
