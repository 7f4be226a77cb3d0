import { Fault, fault } from '#shared/mcp/servers/problems.ts';
import type { JsonObject, Tool } from '#shared/mcp/servers/schemas.ts';
import type { Progress } from '#shared/mcp/tester/schemas.ts';
import { rounded } from '#shared/platform/long-integers.ts';
import type { Context } from '../context.ts';
import type { Session } from '../servers/sessions.ts';
import type { ExecutionRow } from '../servers/tables.ts';

type Outcome = Pick<ExecutionRow, 'status' | 'result' | 'problem' | 'outputCheck' | 'durationMs'>;

interface Execution {
  session: Session;
  tool: Tool;
  args: JsonObject;
  timeoutMs: number;
  stop: AbortController;
  onprogress?: (progress: Progress) => void;
}

/** Only after these failures is it known that the tool did not go on to do its work. */
const REFUSALS = [
  'server_error',
  'credential_needed',
  'credential_refused',
  'sign_in_needed',
  'forbidden',
  'session_ended',
  'no_endpoint',
  'redirected',
  'refused',
  'address_private',
];

/** Sends one call, once. Time that the user takes over a question is not counted against it. */
export async function execute(
  { workers }: Context,
  { session, tool, args, timeoutMs, stop, onprogress }: Execution,
): Promise<Outcome> {
  const { connection, questions } = session;
  let timer: NodeJS.Timeout | undefined;
  const restartTimer = () => {
    clearTimeout(timer);
    if (questions.list.length > 0) return;
    timer = setTimeout(
      () => stop.abort(fault('call_timeout', { seconds: timeoutMs / 1000 })),
      timeoutMs,
    );
  };
  questions.addEventListener('change', restartTimer);
  restartTimer();

  const started = performance.now();
  const answer = await connection
    .request(
      'tools/call',
      { name: tool.name, arguments: args },
      { signal: stop.signal, tool, onprogress },
    )
    .catch((error: unknown) => error as Fault);
  const durationMs = Math.round(performance.now() - started);
  clearTimeout(timer);
  questions.removeEventListener('change', restartTimer);

  if (answer instanceof Fault) {
    questions.cancelAll();
    const status = REFUSALS.includes(answer.problem.code) ? 'error' : 'uncertain';
    return { status, result: null, problem: answer.problem, outputCheck: null, durationMs };
  }
  const isError = answer.isError === true;
  const outputCheck =
    isError || tool.outputSchema === undefined
      ? null
      : await workers.readers.run('checkOutput', {
          schema: rounded(tool.outputSchema),
          content: rounded(answer.structuredContent),
        });
  return {
    status: isError ? 'error' : 'success',
    result: answer,
    problem: null,
    outputCheck,
    durationMs,
  };
}
