import type { ErrorCode } from '#shared/platform/contract-types.ts';
import { AppError, type Failure } from '#shared/platform/errors/app-error.ts';
import { estimateTokens } from '#shared/registry/skill-md/tokens.ts';
import { failure } from '#shared/trials/errors.ts';
import type { Claim } from '#shared/trials/second-reader/schemas.ts';
import type { Context } from '../context.ts';
import type { Answer, Request } from '../models/client/ask.ts';
import { askFor, type Spender } from '../models/spending.ts';
import { checkClaims } from './claims.ts';
import type { Excerpt } from './parts.ts';

export interface PartOutcome {
  claims: Claim[];
  dropped: number;
  /** Why the part does not count as read. */
  failure?: Failure;
  tokensIn: number;
  tokensOut: number;
  isCostEstimated: boolean;
}

/** A part's own text can cause these, and must not keep the later parts from being read. */
const PART_CODES: ErrorCode[] = ['model_cut', 'model_refused', 'model_answer_too_large'];
const NOTHING = { claims: [], dropped: 0 };

/** Asks about one part. It rejects only for a cause that the other parts would meet too. */
export async function readPart(
  context: Context,
  spender: Spender,
  request: Request,
  part: Excerpt[],
): Promise<PartOutcome> {
  const written = { text: '', reasoning: '' };
  const costOf = (answer?: Answer) => ({
    tokensIn:
      (answer?.tokensIn ?? 0) ||
      estimateTokens(request.instructions + JSON.stringify(request.messages)),
    tokensOut: (answer?.tokensOut ?? 0) || estimateTokens(written.text + written.reasoning),
    isCostEstimated: !answer?.tokensIn,
  });

  let answer: Answer;
  try {
    answer = await askFor(context, spender, request, (kind, text) => (written[kind] += text));
  } catch (error) {
    const hasBegun = written.text !== '' || written.reasoning !== '';
    if (!(error instanceof AppError) || !(hasBegun || PART_CODES.includes(error.code))) throw error;
    const cost = hasBegun ? costOf() : { tokensIn: 0, tokensOut: 0, isCostEstimated: false };
    return { ...NOTHING, ...cost, failure: error.toBody() };
  }

  const checked = checkClaims(written.text, part);
  return {
    ...(checked ?? NOTHING),
    ...costOf(answer),
    failure: faultOf(answer, checked)?.toBody(),
  };
}

/** Silence is what a skill would ask for, so a part counts as read only with a claim that holds. */
function faultOf({ finishReason }: Answer, checked: ReturnType<typeof checkClaims>) {
  if (['length', 'content-filter'].includes(finishReason)) return failure('reading_cut_short');
  if (!checked) return failure('reading_not_understood');
  return checked.claims.length === 0 ? failure('reading_unsupported') : undefined;
}
