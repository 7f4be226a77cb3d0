// Providers sign a model's reasoning for all that came before it: the model, the instructions, the
// tools and the earlier messages. Claude refuses a whole request that replays it after anything else.
import { createHash } from 'node:crypto';
import type { AssistantContent, ModelMessage } from 'ai';

/** A key of `providerOptions` that no provider reads. It holds the digest of what the part answered. */
const OURS = 'skilldesk';

/**
 * Returns the messages without the reasoning and signatures that were made for another `setUp` or
 * another past, and a function that marks the answer to them, so that a later request can tell.
 */
export function keepValidSignatures(setUp: object, given: ModelMessage[]) {
  const past = createHash('sha256').update(JSON.stringify(setUp));
  const digestSoFar = () => past.copy().digest('hex');

  const messages = given.map((message) => {
    const sent =
      message.role === 'assistant'
        ? { ...message, content: replayable(message.content, digestSoFar()) }
        : message;
    past.update(JSON.stringify(sent));
    return sent;
  });
  return { messages, mark: (content: AssistantContent) => marked(content, digestSoFar()) };
}

function replayable(content: AssistantContent, digest: string): AssistantContent {
  if (typeof content === 'string') return content;
  return content.flatMap((part) => {
    if (part.type === 'tool-approval-request') return part;
    if (part.providerOptions?.[OURS]?.after === digest) return part;
    // Gemini signs calls and text too, and OpenAI ties them by their ids to the reasoning.
    return part.type === 'reasoning' ? [] : { ...part, providerOptions: undefined };
  });
}

function marked(content: AssistantContent, after: string): AssistantContent {
  if (typeof content === 'string') return content;
  return content.map((part) =>
    part.type === 'tool-approval-request'
      ? part
      : { ...part, providerOptions: { ...part.providerOptions, [OURS]: { after } } },
  );
}
