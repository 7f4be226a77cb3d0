// The SDK rounds a long id in a call's input, and the tool would then act on another record.
import { isDeepStrictEqual } from 'node:util';
import { wrapLanguageModel, type AssistantContent, type LanguageModel } from 'ai';
import { mayHoldLongInteger, parseExactly, rounded } from '#shared/platform/long-integers.ts';

/** Returns the model, which now adds each call's input to `typed` as the provider sent it. */
export function notingInputs(model: LanguageModel, typed: string[]): LanguageModel {
  if (typeof model === 'string') return model;
  return wrapLanguageModel({
    model,
    middleware: {
      async wrapStream({ doStream }) {
        const answer = await doStream();
        const noting: typeof answer.stream = answer.stream.pipeThrough(
          new TransformStream({
            transform(part, controller) {
              if (part.type === 'tool-call') typed.push(part.input);
              controller.enqueue(part);
            },
          }),
        );
        return { ...answer, stream: noting };
      },
    },
  });
}

export function withAllDigits(input: unknown, typed: string): unknown {
  if (!mayHoldLongInteger(typed)) return input;
  try {
    return parseExactly(typed);
  } catch {
    return input;
  }
}

/** Puts the exact inputs into the calls of an answer, so that the model reads back what it wrote. */
export function withInputs(content: AssistantContent, inputs: unknown[]): AssistantContent {
  if (typeof content === 'string') return content;
  let index = 0;
  return content.map((part) => {
    if (part.type !== 'tool-call') return part;
    const input = inputs[index++];
    return isDeepStrictEqual(rounded(input), part.input) ? { ...part, input } : part;
  });
}
