import { eq } from 'drizzle-orm';
import { accounts } from '../../accounts/tables.ts';
import { mcpServers } from '../../mcp/tables.ts';
import { allowances, profiles } from '../../models/tables.ts';
import { readSettings } from '../../settings/read.ts';
import { writeGroup } from '../../settings/write.ts';
import type { Comparison } from './comparison.ts';

/** What members may reach and spend stays as narrow as it is now. */
export function carryMemberLimits(comparison: Comparison): void {
  carryServerCredentials(comparison);
  carryModels(comparison);
  carryMemberSettings(comparison);
  carryAllowances(comparison);
}

/** A server that was deleted comes back, but members no longer call it with its stored credentials. */
function carryServerCredentials({
  db,
  read,
  note,
  isOnlyInBackup,
  isLaterInBackup,
}: Comparison): void {
  const isShared = eq(mcpServers.sharesCredentials, true);
  const stillShared = read(
    (replaced) =>
      new Set(
        replaced.select({ id: mcpServers.id }).from(mcpServers).where(isShared).values().flat(),
      ),
  );
  for (const server of db.select().from(mcpServers).where(isShared).all()) {
    if (stillShared?.has(server.id) !== false) continue;
    if (isOnlyInBackup(server) || isLaterInBackup('mcp.update', server.id)) continue;
    db.update(mcpServers)
      .set({ sharesCredentials: false })
      .where(eq(mcpServers.id, server.id))
      .run();
    note('serverCredentials', server);
  }
}

function carryModels({ db, read, note, isOnlyInBackup, isLaterInBackup }: Comparison): void {
  const isOffered = eq(profiles.forMembers, true);
  const stillOffered = read(
    (replaced) =>
      new Set(replaced.select({ id: profiles.id }).from(profiles).where(isOffered).values().flat()),
  );
  for (const model of db.select().from(profiles).where(isOffered).all()) {
    if (stillOffered?.has(model.id) !== false) continue;
    if (isOnlyInBackup(model) || isLaterInBackup('model.update', model.id)) continue;
    db.update(profiles).set({ forMembers: false }).where(eq(profiles.id, model.id)).run();
    note('models', { id: model.id, name: model.presetName });
  }
}

function carryMemberSettings({ db, read, note, isLaterInBackup }: Comparison): void {
  const [stored, since] = [readSettings(db), read(readSettings)];
  if (!since || isLaterInBackup('settings.update', 'settings')) return;
  if (since.memberDailyTokens < stored.memberDailyTokens) {
    writeGroup(db, '', { memberDailyTokens: since.memberDailyTokens });
    note('allowances');
  }
  const closed = stored.memberHosts.filter((host) => !since.memberHosts.includes(host));
  if (closed.length === 0) return;
  writeGroup(db, '', { memberHosts: stored.memberHosts.filter((host) => !closed.includes(host)) });
  for (const host of closed) note('memberHosts', { id: host, name: host });
}

function carryAllowances({ db, read, note, isOnlyInBackup, isLaterInBackup }: Comparison): void {
  const dailyTokensIn = (source: Comparison['db']) => {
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
