import { and, eq, type SQL } from 'drizzle-orm';
import { forgetCallsOfDeleted } from '#core/mcp/tester/history.ts';
import type { Database, Transaction } from '#core/platform/database/connection.ts';
import { countRows } from '#core/platform/database/paging.ts';
import type { ItemCounts } from '#shared/identity/workspaces/item-counts.ts';
import { isOwnServer } from '#shared/mcp/servers/schemas.ts';
import type { Context } from '../context.ts';
import { listOwn, workspaceNameOf } from './scope.ts';
import { OWN_TABLES, ownServers, type OwnTable } from './tables.ts';

// What happens to own items when an account or a workspace is deleted. Admins learn numbers, never
// names.

export function countItems(db: Database, where: (table: OwnTable) => SQL | undefined): ItemCounts {
  const count = (table: OwnTable) => countRows(db, table, where(table));
  const { skills, prompts, mcpServers } = OWN_TABLES;
  return { skills: count(skills), prompts: count(prompts), mcpServers: count(mcpServers) };
}

/** Counts the items that the account added, for itself first and then for each workspace. */
export function ownItemCountsOf(db: Database, accountId: string) {
  const ids = Object.values(OWN_TABLES).flatMap((table) =>
    db
      .selectDistinct({ id: table.workspaceId })
      .from(table)
      .where(eq(table.userId, accountId))
      .all()
      .map(({ id }) => id),
  );
  return [...new Set(ids)].sort().map((workspaceId) => ({
    workspaceId,
    workspaceName: workspaceNameOf(db, workspaceId),
    ...countItems(db, (table) =>
      and(eq(table.userId, accountId), eq(table.workspaceId, workspaceId)),
    ),
  }));
}

export function deleteOwnItemsOf(tx: Transaction, workspaceId: string): void {
  for (const table of Object.values(OWN_TABLES)) {
    tx.delete(table).where(eq(table.workspaceId, workspaceId)).run();
  }
  forgetCallsOfDeleted(tx);
}

/** Closes each connection to an own server that its account can no longer reach. */
export function closeLostConnections({ db, mcp }: Context): Promise<void> {
  return mcp.closeWhere(
    ({ serverId, accountId }) =>
      isOwnServer(serverId) &&
      accountId !== undefined &&
      listOwn(db, ownServers, accountId, eq(ownServers.id, serverId)).length === 0,
  );
}
