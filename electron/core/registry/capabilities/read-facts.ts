import { MB } from '#shared/platform/limits.ts';
import { placeWithin } from './embedded-code.ts';
import type { FileFacts, Reading } from './effects.ts';
import { languageNamed, languageOf, readerOf } from './languages.ts';
import { TooComplexError } from './parser.ts';
import { GAP } from './values.ts';

/** Longer code is generated or bundled, and is listed as unread. */
const MAX_CODE_LENGTH = 4 * MB;
/** A fence, whose command runs Python, which starts a shell. */
const MAX_NESTING = 4;

/**
 * Parses one file. The result depends only on the text and on the language, is plain JSON,
 * and can be stored by blob. A file in no known language has none.
 */
export async function readFacts(
  file: { path: string; text: string },
  language = languageOf(file),
): Promise<FileFacts | undefined> {
  if (!language) return undefined;
  const budget = { left: 3 * file.text.length + 100_000 };
  return { language, ...(await read(language, file.text.replace(/^\ufeff/, ''), 0, budget)) };
}

async function read(
  language: string,
  text: string,
  nesting: number,
  budget: { left: number },
): Promise<Reading> {
  const unread = (reason: 'language' | 'too-large'): Reading => ({
    effects: [{ kind: 'unread', reason, language, line: 1 }],
  });
  const reader = readerOf(language);
  if (!reader) return unread('language');
  budget.left -= text.length;
  if (text.length > MAX_CODE_LENGTH || nesting > MAX_NESTING || budget.left < 0) {
    return unread('too-large');
  }
  try {
    const reading = await reader(text);
    for (const effect of reading.effects) {
      if (effect.kind !== 'code') continue;
      const name = languageNamed(effect.language) ?? effect.language;
      const inner = await read(name, effect.source.text, nesting + 1, budget);
      effect.effects = placeWithin(effect, inner, name);
      // A fence's text has served, and would double what is stored.
      if (effect.keepsLines) effect.source = { text: GAP };
    }
    return reading;
  } catch (error) {
    if (error instanceof TooComplexError) return unread('too-large');
    throw error;
  }
}
