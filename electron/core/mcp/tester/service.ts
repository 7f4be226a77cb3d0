import type { Acting } from '#core/platform/audit/record.ts';
import { failure } from '#shared/mcp/errors.ts';
import type { JsonObject } from '#shared/mcp/servers/schemas.ts';
import { checkTools } from '#shared/mcp/servers/tool-checks.ts';
import { sideEffectOf, tokenCostOf } from '#shared/mcp/servers/tools.ts';
import type {
  Answer,
  ConnectionState,
  Generation,
  InspectedTool,
} from '#shared/mcp/tester/schemas.ts';
import { invalidField } from '#shared/platform/errors/field-problems.ts';
import { withTimeout } from '../client/deadline.ts';
import type { ListName } from '../client/listing.ts';
import type { Context } from '../context.ts';
import { openSession, requireSession, rethrow } from '../servers/connect.ts';
import { findServer, requireUsable, requireVisible } from '../servers/queries.ts';
import type { Session } from '../servers/sessions.ts';

export const testerOperations = { connect, state, disconnect, answer, log, tools, list, request };

async function connect(context: Context, actor: Acting, id: string, generation?: Generation) {
  const server = requireUsable(context.db, actor, id);
  if (generation === 'stateless' && server.target.transport === 'sse') {
    throw invalidField('generation', 'stateless_sse');
  }
  return stateOf(
    context,
    await openSession(context, actor, server, { generation, triesAllGenerations: true }),
  );
}

function state(context: Context, actor: Acting, id: string) {
  return stateOf(context, sessionOf(context, actor, id));
}

async function disconnect(context: Context, actor: Acting, id: string) {
  await sessionOf(context, actor, id)?.close();
}

function answer(context: Context, actor: Acting, id: string, questionId: string, given: Answer) {
  const session = sessionOf(context, actor, id);
  if (!session) throw failure('mcp_question_not_found');
  session.touch();
  session.questions.answer(questionId, given);
}

function log(context: Context, actor: Acting, id: string, after = 0) {
  const entries = sessionOf(context, actor, id)?.connection.transcript.entries ?? [];
  return { entries: entries.filter((entry) => entry.id > after) };
}

function tools({ db }: Context, actor: Acting, id: string): { tools: InspectedTool[] } {
  const { discoveredTools, acceptedTools, heldTools, toolPrefix, defaultSideEffectLevel } =
    requireVisible(db, actor, id);
  const [warnings, held] = [
    checkTools(discoveredTools, toolPrefix),
    new Set(heldTools.map(({ name }) => name)),
  ];
  return {
    tools: discoveredTools.map((definition, index) => ({
      name: definition.name,
      definition,
      held: held.has(definition.name),
      sideEffectLevel: sideEffectOf(
        definition,
        defaultSideEffectLevel,
        acceptedTools !== null && !held.has(definition.name),
      ),
      tokenCost: tokenCostOf([definition]),
      warnings: warnings[index] ?? [],
    })),
  };
}

async function list(context: Context, actor: Acting, id: string, name: ListName) {
  const { connection } = await requireSession(context, actor, requireUsable(context.db, actor, id));
  return connection.list(name).catch(rethrow);
}

async function request(
  context: Context,
  actor: Acting,
  id: string,
  method: 'resources/read' | 'prompts/get',
  params: JsonObject,
) {
  const server = requireUsable(context.db, actor, id);
  const { connection } = await requireSession(context, actor, server);
  return withTimeout(server.callTimeoutMs, [], (signal) =>
    connection.request(method, params, { signal }),
  ).catch(rethrow);
}

function sessionOf({ db, mcp }: Context, actor: Acting, id: string) {
  return mcp.find(requireVisible(db, actor, id).id, actor.id);
}

function stateOf({ db }: Context, session: Session | undefined): ConnectionState {
  if (!session) return { state: 'disconnected', diagnosis: null, questions: [] };
  const { connection, questions } = session;
  const told = {
    state: connection.state,
    diagnosis: connection.diagnosis,
    questions: questions.list,
  };
  // An idle connection does not notice that its server has gone. A sync or a colleague may have.
  const problem = told.state === 'connected' && findServer(db, session.serverId)?.lastProblem;
  return problem
    ? { ...told, state: 'failing', diagnosis: { ...told.diagnosis, ok: false, problem } }
    : told;
}
