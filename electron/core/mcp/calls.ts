import { isDeepStrictEqual } from 'node:util';
import { and, desc, eq, isNull, ne, notInArray } from 'drizzle-orm';
import { MASK } from '#shared/api/mask.ts';
import { failure } from '#shared/errors/app-error.ts';
import { MCP_LIMITS } from '#shared/mcp/limits.ts';
import { fault, problem } from '#shared/mcp/problems.ts';
import type { Tool } from '#shared/mcp/schemas.ts';
import type { NewCall, Progress } from '#shared/mcp/tester-schemas.ts';
import { sideEffectOf } from '#shared/mcp/tools.ts';
import type { Acting } from '../audit/record.ts';
import { commit, type Context } from '../context.ts';
import type { Database } from '../database/connection.ts';
import { timeOrderedId } from '../database/ids.ts';
import { rowId } from '../database/paging.ts';
import { paced } from '../events/paced.ts';
import { noteWorking, requireSession, rethrow } from './connect.ts';
import { execute } from './execute.ts';
import { callsOf, getCall, listCalls, removeCall, requireCall, updateCall } from './history.ts';
import { auditServer, requireUsable } from './queries.ts';
import type { RunningCall } from './sessions.ts';
import { isAccepted } from './snapshot.ts';
import { toolExecutions } from './tables.ts';

export const callOperations = {
  start,
  cancel,
  list: listCalls,
  get: getCall,
  update: updateCall,
  remove: removeCall,
};

const PROGRESS_MS = 100;

/** For when a data folder opens: nothing is running yet, whatever the rows say. */
export async function settleInterruptedCalls(context: Context): Promise<void> {
  await commit(context, [], (db, finishedAt) =>
    db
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

  // Recorded before it is sent, so that a crash cannot hide a call.
  const id = timeOrderedId('call');
  await commit(context, ['tester', 'audit'], (db, now) => {
    const earlier = wanted.replayOf ? requireCall(db, actor, serverId, wanted.replayOf) : undefined;
    db.insert(toolExecutions)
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
    forgetOldCalls(db, actor, serverId);
    auditServer(db, actor, now, 'mcp.call', server, { tools: tool.name });
  });

  const [stop, announce] = [
    new AbortController(),
    paced(PROGRESS_MS, () => context.events.announce(['tester'])),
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
      await commit(context, ['tester'], (db, finishedAt) =>
        db
          .update(toolExecutions)
          .set({ ...outcome, finishedAt })
          .where(eq(toolExecutions.id, id))
          .run(),
      );
      if (outcome.result) await noteWorking(context, serverId);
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

function forgetOldCalls(db: Database, actor: Acting, serverId: string) {
  const isUnsaved = and(callsOf(actor, serverId), isNull(toolExecutions.savedName));
  const latest = db
    .select({ id: toolExecutions.id })
    .from(toolExecutions)
    .where(isUnsaved)
    .orderBy(desc(rowId(toolExecutions)))
    .limit(MCP_LIMITS.callsKept);
  db.delete(toolExecutions)
    .where(
      and(isUnsaved, ne(toolExecutions.status, 'running'), notInArray(toolExecutions.id, latest)),
    )
    .run();
}
