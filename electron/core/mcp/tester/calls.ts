import { isDeepStrictEqual } from 'node:util';
import { and, desc, eq, isNull, ne, notInArray } from 'drizzle-orm';
import type { Acting } from '#core/platform/audit/record.ts';
import { commit } from '#core/platform/commit.ts';
import type { Transaction } from '#core/platform/database/connection.ts';
import { timeOrderedId } from '#core/platform/database/ids.ts';
import { rowId } from '#core/platform/database/paging.ts';
import { coalesce } from '#core/platform/events/coalesce.ts';
import { failure } from '#shared/mcp/errors.ts';
import { MCP_LIMITS } from '#shared/mcp/servers/limits.ts';
import { fault, problem } from '#shared/mcp/servers/problems.ts';
import type { Tool } from '#shared/mcp/servers/schemas.ts';
import { sideEffectOf } from '#shared/mcp/servers/tools.ts';
import type { NewCall, Progress } from '#shared/mcp/tester/schemas.ts';
import { MASK } from '#shared/platform/api/mask.ts';
import type { Context } from '../context.ts';
import { markWorking, requireSession, rethrow } from '../servers/connect.ts';
import { auditServer, requireUsable } from '../servers/queries.ts';
import type { RunningCall } from '../servers/sessions.ts';
import { isAccepted } from '../servers/snapshot.ts';
import { toolExecutions } from '../servers/tables.ts';
import { execute } from './execute.ts';
import { callsOf, getCall, listCalls, removeCall, requireCall, updateCall } from './history.ts';

export const callOperations = {
  start,
  cancel,
  list: listCalls,
  get: getCall,
  update: updateCall,
  remove: removeCall,
};

const PROGRESS_MS = 100;

/** Ends the calls that the last process left running, when a data folder opens. */
export async function endInterruptedCalls(context: Context): Promise<void> {
  await commit(context, (tx, finishedAt) =>
    tx
      .update(toolExecutions)
      .set({ status: 'uncertain', problem: problem('call_interrupted'), finishedAt })
      .where(eq(toolExecutions.status, 'running'))
      .run(),
  );
}

async function start(context: Context, actor: Acting, serverId: string, wanted: NewCall) {
  const session = await requireSession(context, actor, requireUsable(context.db, actor, serverId));
  const server = requireUsable(context.db, actor, serverId);
  const findIn = (tools: Tool[]) => tools.find(({ name }) => name === wanted.tool);
  // A sync has a connection of its own, and may have seen a newer list than this one has.
  if (!isDeepStrictEqual(findIn(session.connection.tools), findIn(server.discoveredTools))) {
    await session.connection.readTools().catch(rethrow);
  }
  const tool = findIn(session.connection.tools);
  if (!tool) throw failure('mcp_tool_not_found', { name: wanted.tool });
  const repeated = wanted.replayOf ? wanted.arguments : {};
  if (JSON.stringify([tool.name, repeated]).includes(MASK)) throw failure('mcp_call_masked');
  const sideEffectLevel = sideEffectOf(
    tool,
    server.defaultSideEffectLevel,
    isAccepted(server, tool),
  );
  if (sideEffectLevel === 'irreversible' && !wanted.confirmed) {
    throw failure('mcp_call_unconfirmed', { name: tool.name });
  }

  // The call is recorded before it is sent, so that a crash cannot hide it.
  const id = timeOrderedId('call');
  await commit(context, (tx, now) => {
    const earlier = wanted.replayOf ? requireCall(tx, actor, serverId, wanted.replayOf) : undefined;
    tx.insert(toolExecutions)
      .values({
        id,
        runId: earlier?.runId ?? id,
        replayOf: earlier?.id,
        attemptNo: (earlier?.attemptNo ?? 0) + 1,
        accountId: actor.id,
        callerSlot: 'tester',
        providerType: 'mcp',
        providerId: serverId,
        toolName: tool.name,
        arguments: session.connection.transcript.redactor.value(wanted.arguments),
        sideEffectLevel,
        startedAt: now,
      })
      .run();
    forgetOldCalls(tx, actor, serverId);
    auditServer(tx, actor, now, 'mcp.call', server, { tools: tool.name });
  });

  const [stop, announce] = [
    new AbortController(),
    coalesce(PROGRESS_MS, () => context.events.announce(['tester'])),
  ];
  const onprogress = (progress: Progress) => {
    running.progress = progress;
    announce();
  };
  const ended = execute(context, {
    session,
    tool,
    args: wanted.arguments,
    timeoutMs: server.callTimeoutMs,
    stop,
    onprogress,
  })
    .then(async (outcome) => {
      await commit(context, (tx, finishedAt) =>
        tx
          .update(toolExecutions)
          .set({ ...outcome, finishedAt })
          .where(eq(toolExecutions.id, id))
          .run(),
      );
      if (outcome.result) await markWorking(context, serverId);
    })
    .catch((error: unknown) => context.log.error(error, 'A call could not be recorded'))
    .finally(() => context.mcp.calls.delete(id));
  const running: RunningCall = { session, stop, ended, progress: null };
  context.mcp.calls.set(id, running);

  if (wanted.wait) await ended;
  return getCall(context, actor, serverId, id);
}

async function cancel(context: Context, actor: Acting, serverId: string, id: string) {
  const running = context.mcp.calls.get(getCall(context, actor, serverId, id).id);
  running?.stop.abort(fault('call_cancelled'));
  await running?.ended;
  return getCall(context, actor, serverId, id);
}

function forgetOldCalls(tx: Transaction, actor: Acting, serverId: string) {
  const isUnsaved = and(callsOf(actor, serverId), isNull(toolExecutions.savedName));
  const latest = tx
    .select({ id: toolExecutions.id })
    .from(toolExecutions)
    .where(isUnsaved)
    .orderBy(desc(rowId(toolExecutions)))
    .limit(MCP_LIMITS.callsKept);
  tx.delete(toolExecutions)
    .where(
      and(isUnsaved, ne(toolExecutions.status, 'running'), notInArray(toolExecutions.id, latest)),
    )
    .run();
}
