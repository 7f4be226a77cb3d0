import { and, eq, sql, type SQL } from 'drizzle-orm';
import { requireMember } from '#core/identity/workspaces/queries.ts';
import { members, workspaces } from '#core/identity/workspaces/tables.ts';
import type { Database } from '#core/platform/database/connection.ts';
import { failure } from '#shared/personal/errors.ts';
import type { OwnTable } from './tables.ts';

/** Where an own item belongs: to a workspace or, with an empty `workspaceId`, to the user. */
export interface Scope {
  userId: string;
  workspaceId: string;
}

export function inScope(table: OwnTable, { userId, workspaceId }: Scope): SQL {
  const isInWorkspace = eq(table.workspaceId, workspaceId);
  return workspaceId ? isInWorkspace : sql`(${isInWorkspace} and ${eq(table.userId, userId)})`;
}

/**
 * The one rule for all three kinds: an account reaches its personal items, and those of the workspaces
 * that it is in now. Having written an item gives no more than that, and neither does being an admin.
 */
export function reachableBy(table: OwnTable, accountId: string): SQL {
  const joined = sql`select ${members.workspaceId} from ${members} where ${eq(members.accountId, accountId)}`;
  // The `+` keeps the partial indexes out of this `or`, where SQLite fails with a query planner error.
  const isPersonal = sql`${eq(table.userId, accountId)} and +${table.workspaceId} = ''`;
  return sql`(${isPersonal} or ${table.workspaceId} in (${joined}))`;
}

/** Returns a scope that the account may add items to. */
export function requireScope(db: Database, accountId: string, workspaceId = ''): Scope {
  if (workspaceId) requireMember(db, accountId, workspaceId);
  return { userId: accountId, workspaceId };
}

/** Lists an account's own items, oldest first. */
export function listOwn<Table extends OwnTable>(
  db: Database,
  table: Table,
  accountId: string,
  where?: SQL,
): Table['$inferSelect'][] {
  const anyTable: OwnTable = table;
  return db
    .select()
    .from(anyTable)
    .where(and(reachableBy(table, accountId), where))
    .orderBy(table.createdAt, table.id)
    .all();
}

export function requireOwn<Table extends OwnTable>(
  db: Database,
  table: Table,
  accountId: string,
  id: string,
): Table['$inferSelect'] {
  const [row] = listOwn(db, table, accountId, eq(table.id, id));
  if (!row) throw failure('library_item_not_found');
  return row;
}

/** The workspace's name is empty for a personal item. */
export function workspaceNameOf(db: Database, workspaceId: string): string {
  if (!workspaceId) return '';
  return db.select().from(workspaces).where(eq(workspaces.id, workspaceId)).get()?.name ?? '';
}
