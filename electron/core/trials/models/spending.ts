import type { ErrorCode } from '#shared/platform/contract-types.ts';
import { AppError } from '#shared/platform/errors/app-error.ts';
import { PROXY_PROBLEMS } from '#shared/platform/errors/proxy.ts';
import { estimateTokens } from '#shared/registry/skill-md/tokens.ts';
import type { Context } from '../context.ts';
import { currentEndpoint } from './access.ts';
import { allowanceSpent, hasAllowance } from './allowance.ts';
import type { Answer, Request } from './client/ask.ts';
import { loadClient } from './client/load.ts';
import { reserve } from './reservations.ts';

// Every request that an account makes of a model goes through here, so none escapes its allowance.

export interface Spender {
  accountId: string;
  profileId: string;
  signal: AbortSignal;
}

/** Most providers count no tokens for an image. Those that do count about this many for a good one. */
export const IMAGE_TOKENS = 5000;
/** The smallest limit on output that all providers take. */
export const SHORTEST_ANSWER = 16;
/** A model with no limit set may write this much. */
const LONGEST_ANSWER = 128_000;
/** The limit once that much is no longer left. Many models refuse a higher one. */
const USUAL_ANSWER = 8192;

/** After these failures no model began to work, so nothing is charged. */
const REFUSAL_CODES: ErrorCode[] = [
  'account_disabled',
  'model_withdrawn',
  'model_unreachable',
  'model_certificate',
  'model_redirected',
  'model_key_refused',
  'model_not_found',
  'model_unpaid',
  'model_rate_limited',
  'model_refused',
  'model_failed',
];

/** `ranOut` is set if the answer was cut short because no more of the allowance was left. */
export async function askFor(
  context: Context,
  { accountId, profileId, signal }: Spender,
  request: Request,
  onDelta?: (part: 'text' | 'reasoning', text: string) => void,
): Promise<Answer & { ranOut?: AppError }> {
  const { ask } = await loadClient();
  const endpoint = currentEndpoint(context, accountId, profileId);
  if (!hasAllowance(context.db, accountId)) return ask(endpoint, request, { signal, onDelta });

  const { upFront, limit, isAllThatIsLeft, settle } = await reserve(
    context,
    accountId,
    signal,
    costOf(request),
  );
  const parameters = { ...request.parameters, maxOutputTokens: limit };
  let written = '';
  const listen: typeof onDelta = (part, text) => {
    written += text;
    onDelta?.(part, text);
  };

  let answer: Answer;
  try {
    // The model may have been taken away while the request waited.
    const current = currentEndpoint(context, accountId, profileId);
    answer = await ask(current, { ...request, parameters }, { signal, onDelta: listen });
  } catch (error) {
    const isFree = !written && wasRefused(error, signal);
    const overflowed = error instanceof AppError && error.code === 'model_answer_too_large';
    const output = overflowed ? (limit ?? LONGEST_ANSWER) : estimateTokens(written);
    await settle(isFree ? 0 : upFront + output);
    throw error;
  }
  const calls = answer.calls.map(({ name, input }) => name + JSON.stringify(input));
  await settle(
    reportedOr(answer.tokensIn, upFront) +
      reportedOr(answer.tokensOut, estimateTokens(written + calls.join(''))),
  );
  return isAllThatIsLeft && answer.finishReason === 'length'
    ? { ...answer, ranOut: allowanceSpent(context.db, accountId, context.clock()) }
    : answer;
}

export async function drawFor(
  context: Context,
  { accountId, profileId, signal }: Spender,
  prompt: string,
  size?: string,
) {
  const { draw } = await loadClient();
  const endpoint = currentEndpoint(context, accountId, profileId);
  if (!hasAllowance(context.db, accountId)) return draw(endpoint, prompt, { signal, size });

  const cost = { upFront: IMAGE_TOKENS, least: IMAGE_TOKENS, most: IMAGE_TOKENS };
  const { settle } = await reserve(context, accountId, signal, () => cost);
  let tokens = IMAGE_TOKENS;
  try {
    const drawn = await draw(currentEndpoint(context, accountId, profileId), prompt, {
      signal,
      size,
    });
    tokens = Math.max(tokens, drawn.tokensIn + drawn.tokensOut);
    return drawn;
  } catch (error) {
    if (wasRefused(error, signal)) tokens = 0;
    throw error;
  } finally {
    await settle(tokens);
  }
}

/** Plans a request for what is left, with the `limit` on output that keeps it within that. */
function costOf({ instructions, tools, messages, parameters }: Request) {
  const sent = instructions + JSON.stringify([tools, messages]);
  const input = estimateTokens(sent);
  // The estimate can be too low, but no token is shorter than a byte.
  const mostInput = Buffer.byteLength(sent);

  return ({ left, free }: { left: number; free: number }) => {
    const isAmple = free >= mostInput + LONGEST_ANSWER;
    const wanted = parameters.maxOutputTokens ?? (isAmple ? undefined : USUAL_ANSWER);
    const isAllThatIsLeft = wanted !== undefined && wanted > left - input;
    const limit = isAllThatIsLeft ? Math.max(SHORTEST_ANSWER, left - input) : wanted;
    return {
      upFront: input,
      least: input + SHORTEST_ANSWER,
      most: mostInput + (limit ?? LONGEST_ANSWER),
      limit,
      isAllThatIsLeft,
    };
  };
}

function reportedOr(reported: number, estimate: number): number {
  return reported > 0 ? reported : estimate;
}

function wasRefused(error: unknown, signal: AbortSignal): boolean {
  if (signal.aborted || !(error instanceof AppError)) return false;
  return REFUSAL_CODES.includes(error.code) || error.code in PROXY_PROBLEMS;
}
