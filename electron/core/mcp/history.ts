import { and, eq, getTableColumns, isNotNull, isNull, notInArray } from 'drizzle-orm';
import { failure } from '#shared/errors/app-error.ts';
import { isOwnServer } from '#shared/mcp/schemas.ts';
import type { CallQuery } from '#shared/mcp/tester-routes.ts';
import type { ToolCall } from '#shared/mcp/tester-schemas.ts';
import type { Acting } from '../audit/record.ts';
import { commit, type Context } from '../context.ts';
import type { Database } from '../database/connection.ts';
import { countRows, inOrder, rowId, toPage } from '../database/paging.ts';
import { ownServers } from '../own-library/tables.ts';
import { requireUsable } from './queries.ts';
import { mcpServers, toolExecutions, type ExecutionRow } from './tables.ts';

const {
  arguments: _arguments,
  result: _result,
  output: _output,
  ...SUMMARY_COLUMNS
} = getTableColumns(toolExecutions);

/** The calls made in a server's tester. In a library they stay the caller's own, even if it is shared later. */
export function callsOf(actor: Acting, serverId: string) {
  return and(
    eq(toolExecutions.providerId, serverId),
    eq(toolExecutions.callerSlot, 'tester'),
    isOwnServer(serverId) ? eq(toolExecutions.accountId, actor.id) : undefined,
  );
}

/** Call it in each transaction that may delete a server. */
export function forgetCallsOfDeleted(db: Database): void {
  const isGoneFrom = (table: typeof mcpServers | typeof ownServers) =>
    notInArray(toolExecutions.providerId, db.select({ id: table.id }).from(table));
  const isTest = eq(toolExecutions.callerSlot, 'tester');
  db.delete(toolExecutions)
    .where(and(isTest, isGoneFrom(mcpServers), isGoneFrom(ownServers)))
    .run();
}

export function requireCall(
  db: Database,
  actor: Acting,
  serverId: string,
  id: string,
): ExecutionRow {
  const call = db
    .select()
    .from(toolExecutions)
    .where(and(callsOf(actor, serverId), eq(toolExecutions.id, id)))
    .get();
  if (!call) throw failure('mcp_call_not_found');
  return call;
}

export function listCalls({ db }: Context, actor: Acting, serverId: string, query: CallQuery) {
  const where = and(
    callsOf(actor, requireUsable(db, actor, serverId).id),
    query.tool ? eq(toolExecutions.toolName, query.tool) : undefined,
    query.saved === undefined
      ? undefined
      : (query.saved ? isNotNull : isNull)(toolExecutions.savedName),
  );
  const rows = db
    .select(SUMMARY_COLUMNS)
    .from(toolExecutions)
    .where(where)
    .orderBy(...inOrder(query, toolExecutions.startedAt, rowId(toolExecutions)))
    .limit(query.limit)
    .offset(query.offset)
    .all();
  return toPage(rows, countRows(db, toolExecutions, where), query);
}

export function getCall(
  { db, mcp }: Context,
  actor: Acting,
  serverId: string,
  id: string,
): ToolCall {
  const call = requireCall(db, actor, requireUsable(db, actor, serverId).id, id);
  return { ...call, progress: mcp.calls.get(id)?.progress ?? null };
}

export function updateCall(
  context: Context,
  actor: Acting,
  serverId: string,
  id: string,
  savedName: string | null,
) {
  return commit(context, ['tester'], (db) => {
    const call = getCall(context, actor, serverId, id);
    db.update(toolExecutions).set({ savedName }).where(eq(toolExecutions.id, id)).run();
    return { ...call, savedName };
  });
}

export function removeCall(context: Context, actor: Acting, serverId: string, id: string) {
  return commit(context, ['tester'], (db) => {
    if (getCall(context, actor, serverId, id).status === 'running') {
      throw failure('mcp_call_running');
    }
    db.delete(toolExecutions).where(eq(toolExecutions.id, id)).run();
  });
}
