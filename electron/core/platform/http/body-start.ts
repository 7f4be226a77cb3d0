import { KB } from '#shared/platform/limits.ts';

/**
 * Reads the start of an answer's body, which is enough to say why it failed, however long the body
 * is.
 */
export async function readBodyStart(
  { body }: Response,
  enough = (text: string) => text.length > 8 * KB,
): Promise<string> {
  let text = '';
  try {
    for await (const piece of body?.pipeThrough(new TextDecoderStream()) ?? []) {
      text += piece;
      if (enough(text)) break;
    }
  } catch {
    // The bytes that came before the connection broke are enough.
  }
  return text;
}
