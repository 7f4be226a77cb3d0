import { KB } from '#shared/platform/limits.ts';

/** Enough of an answer to say why, however long it goes on. */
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
    // What came before the break will do.
  }
  return text;
}
