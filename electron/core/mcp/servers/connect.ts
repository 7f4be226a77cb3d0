import type { Acting } from '#core/platform/audit/record.ts';
import { commit } from '#core/platform/commit.ts';
import { coalesce } from '#core/platform/events/coalesce.ts';
import { failure } from '#shared/mcp/errors.ts';
import { Fault, problem, type Problem } from '#shared/mcp/servers/problems.ts';
import type { Generation } from '#shared/mcp/tester/schemas.ts';
import type { AppError } from '#shared/platform/errors/app-error.ts';
import type { Context } from '../context.ts';
import { Questions } from '../tester/questions.ts';
import { changeServer, findServer } from './queries.ts';
import type { Session } from './sessions.ts';
import { connectionTo, storeSnapshot } from './sync.ts';
import type { ServerRow } from './tables.ts';

/** A flood of messages is announced, and a flood of changes read, at this pace. */
const SETTLE_MS = 100;
const RELIST_MS = 1000;

/** Opens the account's own connection to a server, which stays open. */
export async function openSession(
  context: Context,
  actor: Acting,
  server: ServerRow,
  how: { generation?: Generation; triesAllGenerations?: boolean } = {},
): Promise<Session> {
  const { events, log } = context;
  const onChange = coalesce(SETTLE_MS, () => events.announce(['tester']));
  const questions = new Questions();
  questions.addEventListener('change', onChange);

  // Another generation may describe the same tools differently.
  const store = async () => how.generation ?? storeSnapshot(context, server, connection);
  const toolsChanged = coalesce(RELIST_MS, () => {
    if (connection.state !== 'connected') return;
    connection
      .readTools()
      .then(store)
      .catch((error: unknown) => {
        if (!(error instanceof Fault)) log.error(error, 'Changed tools could not be stored');
      });
  });
  const connection = await connectionTo(context, server, {
    ...how,
    onChange,
    toolsChanged,
    ask: (question, signal) => questions.ask(question, signal),
  });

  const session = context.mcp.add(server.id, actor.id, connection, questions);
  await session.opened;
  await store();
  if (connection.state === 'connected') await markWorking(context, server.id);
  return session;
}

/** Returns the account's open connection, or opens a new one. */
export async function requireSession(
  context: Context,
  actor: Acting,
  server: ServerRow,
): Promise<Session> {
  const earlier = context.mcp.find(server.id, actor.id);
  await earlier?.opened;
  const session =
    earlier?.connection.state === 'connected' ? earlier : await openSession(context, actor, server);
  if (session.connection.state !== 'connected') {
    throw failed(session.connection.diagnosis.problem ?? problem('disconnected'));
  }
  session.touch();
  return session;
}

/** A server that has just answered is no longer failing. */
export async function markWorking(context: Context, id: string): Promise<void> {
  if (!findServer(context.db, id)?.lastProblem) return;
  await commit(context, (tx) => {
    if (findServer(tx, id)) changeServer(tx, id, { lastProblem: null });
  });
}

/** Turns a problem into a failure. Its code and values go along, so that a client can translate it. */
export function failed({ code, cause, fix, values }: Problem): AppError {
  return failure('mcp_failed', { ...values, problem: code, cause, fix } as {
    cause: string;
    fix: string;
  });
}

export function rethrow(error: unknown): never {
  throw error instanceof Fault ? failed(error.problem) : error;
}
