import { eq } from 'drizzle-orm';
import { accounts } from '../../accounts/tables.ts';
import type { Database } from '../../database/connection.ts';
import { mcpServers } from '../../mcp/tables.ts';
import { allowances, profiles } from '../../models/tables.ts';
import { readSettings } from '../../settings/read.ts';
import { writeGroup } from '../../settings/write.ts';
import type { Comparison } from './comparison.ts';

/** What members may reach and spend stays as narrow as it is now. */
export function carryMemberLimits(comparison: Comparison): void {
  for (const grant of GRANTS) carryGrant(comparison, grant);
  carryMemberSettings(comparison);
  carryAllowances(comparison);
}

/** Switches by which members spend the team's credentials. */
const GRANTS = [
  {
    table: mcpServers,
    name: mcpServers.name,
    flag: mcpServers.sharesCredentials,
    turnOff: (db: Database, id: string) =>
      db.update(mcpServers).set({ sharesCredentials: false }).where(eq(mcpServers.id, id)).run(),
    action: 'mcp.update',
    kind: 'serverCredentials',
  },
  {
    table: profiles,
    name: profiles.presetName,
    flag: profiles.forMembers,
    turnOff: (db: Database, id: string) =>
      db.update(profiles).set({ forMembers: false }).where(eq(profiles.id, id)).run(),
    action: 'model.update',
    kind: 'models',
  },
] as const;

/** A server or a model that was deleted comes back, but with its switch off. */
function carryGrant(
  { db, read, note, isOnlyInBackup, isLaterInBackup }: Comparison,
  { table, name, flag, turnOff, action, kind }: (typeof GRANTS)[number],
): void {
  const { id, createdAt } = table;
  const isOn = eq(flag, true);
  const stillOn = read(
    (replaced) => new Set(replaced.select({ id }).from(table).where(isOn).values().flat()),
  );
  for (const row of db.select({ id, name, createdAt }).from(table).where(isOn).all()) {
    if (stillOn?.has(row.id) !== false) continue;
    if (isOnlyInBackup(row) || isLaterInBackup(action, row.id)) continue;
    turnOff(db, row.id);
    note(kind, row);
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
