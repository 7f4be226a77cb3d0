import { eq } from 'drizzle-orm';
import { turnedOffSince } from '#core/platform/backups/turned-off.ts';
import type { Comparison } from '#core/platform/backups/comparison.ts';
import { readSettings } from '#core/platform/settings/read.ts';
import { writeGroup } from '#core/platform/settings/write.ts';
import { mcpServers } from './tables.ts';

/** A server that was deleted comes back, but members no longer call it with its stored credentials. */
export function carryServerCredentials(comparison: Comparison): void {
  const { db, note } = comparison;
  const shared = db.select().from(mcpServers).where(eq(mcpServers.sharesCredentials, true)).all();
  for (const server of turnedOffSince(
    comparison,
    shared,
    mcpServers.id,
    mcpServers.sharesCredentials,
    'mcp.update',
  )) {
    db.update(mcpServers)
      .set({ sharesCredentials: false })
      .where(eq(mcpServers.id, server.id))
      .run();
    note('serverCredentials', server);
  }
}

/** A private host that was closed to members' servers stays closed. */
export function carryMemberHosts({ db, read, note, isLaterInBackup }: Comparison): void {
  const [stored, since] = [readSettings(db).memberHosts, read(readSettings)?.memberHosts];
  if (!since || isLaterInBackup('settings.update', 'settings')) return;
  const closed = stored.filter((host) => !since.includes(host));
  if (closed.length === 0) return;
  writeGroup(db, '', { memberHosts: stored.filter((host) => !closed.includes(host)) });
  for (const host of closed) note('memberHosts', { id: host, name: host });
}
