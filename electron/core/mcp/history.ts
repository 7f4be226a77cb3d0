import { and, eq, getTableColumns, isNotNull, isNull } from 'drizzle-orm';
import { failure } from '#shared/errors/app-error.ts';
import type { CallQuery } from '#shared/mcp/tester-routes.ts';
import type { ToolCall } from '#shared/mcp/tester-schemas.ts';
import type { Acting } from '../audit/record.ts';
import { commit, type Context } from '../context.ts';
import type { Database } from '../database/connection.ts';
import { countRows, inOrder, rowId, toPage } from '../database/paging.ts';
import { requireUsable } from './queries.ts';
import { toolExecutions, type ExecutionRow } from './tables.ts';

const {
  arguments: _arguments,
  result: _result,
  ...SUMMARY_COLUMNS
} = getTableColumns(toolExecutions);

/** The calls made in a server's tester. */
export function callsOf(serverId: string) {
  return and(eq(toolExecutions.providerId, serverId), eq(toolExecutions.callerSlot, 'tester'));
}

export function requireCall(db: Database, serverId: string, id: string): ExecutionRow {
  const call = db
    .select()
    .from(toolExecutions)
    .where(and(callsOf(serverId), eq(toolExecutions.id, id)))
    .get();
  if (!call) throw failure('mcp_call_not_found');
  return call;
}

export function listCalls({ db }: Context, actor: Acting, serverId: string, query: CallQuery) {
  const where = and(
    callsOf(requireUsable(db, actor, serverId).id),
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
  const call = requireCall(db, requireUsable(db, actor, serverId).id, id);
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
