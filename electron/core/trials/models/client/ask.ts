import {
  jsonSchema,
  streamText,
  type AssistantContent,
  type FinishReason,
  type ModelMessage,
} from 'ai';
import { failure } from '#shared/trials/errors.ts';
import type { ModelParameters } from '#shared/trials/models/schemas.ts';
import { PLAYGROUND_LIMITS } from '#shared/trials/playground/limits.ts';
import type { Delta, ToolDefinition } from '#shared/trials/playground/turn-schemas.ts';
import { modelsOf, type Attempting, type Endpoint } from './endpoint.ts';
import { notingInputs, withAllDigits, withInputs } from './exact-inputs.ts';
import { explain } from './explain.ts';
import { keepValidSignatures } from './signed-parts.ts';

export interface Request {
  instructions: string;
  messages: ModelMessage[];
  tools: ToolDefinition[];
  parameters: ModelParameters;
}

export interface Answer {
  /** The answer as the provider wants it back, with the signatures of its reasoning. */
  content: AssistantContent;
  calls: { id: string; name: string; input: unknown }[];
  finishReason: FinishReason;
  tokensIn: number;
  tokensOut: number;
}

const { answerLength, callsPerAnswer } = PLAYGROUND_LIMITS;

type Listener = (part: Delta['part'], text: string) => void;

/**
 * Unless told otherwise, these two providers keep every conversation, and expect to be asked for it
 * by id.
 */
const PROVIDER_OPTIONS = { openai: { store: false }, xai: { store: false } };

/** Sends one request to a model. It runs no tool, and rejects with an AppError that names the cause. */
export async function ask(
  endpoint: Endpoint,
  request: Request,
  how: Attempting & { onDelta?: Listener },
): Promise<Answer> {
  try {
    return await stream(endpoint, request, how);
  } catch (error) {
    throw explain(error, endpoint);
  }
}

async function stream(
  endpoint: Endpoint,
  { instructions, messages: history, tools, parameters }: Request,
  { signal, retries, onDelta }: Attempting & { onDelta?: Listener },
): Promise<Answer> {
  const { name, provider, baseUrl, modelId } = endpoint;
  const setUp = { provider, baseUrl, modelId, instructions, tools };
  const { messages, mark } = keepValidSignatures(setUp, history);
  const { temperature, topP, maxOutputTokens } = parameters;
  const offered = tools.map(
    ({ name: key, description, inputSchema }) =>
      [key, { description, inputSchema: jsonSchema(inputSchema), strict: false }] as const,
  );
  const typed: string[] = [];
  const leave = new AbortController();
  const result = streamText({
    model: notingInputs((await modelsOf(endpoint)).languageModel(modelId), typed),
    instructions: instructions || undefined,
    messages,
    tools: Object.fromEntries(offered),
    temperature,
    topP,
    maxOutputTokens,
    providerOptions: PROVIDER_OPTIONS,
    maxRetries: retries,
    abortSignal: AbortSignal.any([signal, leave.signal]),
    // By default the SDK prints an error with its request. It arrives in the stream too.
    onError: () => undefined,
  });

  let [length, calls] = [0, 0];
  try {
    for await (const part of result.stream) {
      if (part.type === 'error') throw part.error;
      if (part.type === 'tool-call') {
        calls++;
        length += JSON.stringify([part.toolName, part.input]).length;
      } else if (part.type === 'text-delta' || part.type === 'reasoning-delta') {
        length += part.text.length;
        onDelta?.(part.type === 'text-delta' ? 'text' : 'reasoning', part.text);
      }
      if (length > answerLength || calls > callsPerAnswer) {
        throw failure('model_answer_too_large', { name });
      }
    }
  } catch (error) {
    leave.abort();
    throw error;
  }
  signal.throwIfAborted();

  const { finishReason, rawFinishReason, usage, toolCalls } = await result.finalStep;
  if (finishReason === 'error') throw failure('model_failed', { name });
  const isCut = finishReason === 'interrupted' || (finishReason === 'other' && !rawFinishReason);
  if (isCut) throw failure('model_cut', { name });
  const said = (await result.responseMessages).find((message) => message.role === 'assistant');
  const inputs = toolCalls.map(({ input }, index) => withAllDigits(input, typed[index] ?? ''));
  return {
    content: mark(withInputs(said?.content ?? '', inputs)),
    calls: toolCalls.map((call, index) => ({
      id: call.toolCallId,
      name: call.toolName,
      input: inputs[index],
    })),
    finishReason,
    tokensIn: usage.inputTokens ?? 0,
    tokensOut: usage.outputTokens ?? 0,
  };
}
