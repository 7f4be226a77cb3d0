/** Scripts that put no spaces between words. Each character is indexed as a word of its own. */
export const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー`;

const TERM = new RegExp(`[${UNSPACED}]+|[^${UNSPACED}\\s\\p{Cc}]+`, 'gu');
const UNSPACED_CHARACTER = new RegExp(`[${UNSPACED}]`, 'gu');
const CLAUSE_BREAK = new RegExp(`(?<=[${UNSPACED}])[,.;:!?。、]`, 'gu');

// The tokenizer takes private-use characters for letters, so these survive where punctuation would not.
const [PLUS_PLUS, SHARP, BREAK] = ['\uE000', '\uE001', '\uE002'];

/** Returns the parts of a query, all of which must match. `code-review` and `周报` are one each. */
export function termsOf(query: string): string[] {
  const terms = query.normalize('NFKC').toLowerCase().match(TERM) ?? [];
  return [...new Set(terms.filter((term) => /[\p{L}\p{N}]/u.test(term)))];
}

/** Prepares text for the search index. Stored indexes depend on this exact form. */
export function indexable(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/(?<=[a-z])\+\+/gi, PLUS_PLUS)
    .replace(/(?<=[a-z])#(?![\w-])/gi, SHARP)
    .replace(CLAUSE_BREAK, ` ${BREAK} `)
    .replace(UNSPACED_CHARACTER, ' $& ');
}

/** Builds an FTS5 query in which each term is a quoted phrase, and its last word a prefix. */
export function matchExpression(terms: string[]): string {
  return terms.map((term) => `"${indexable(term).replaceAll('"', ' ')}"*`).join(' ');
}

/** Builds an FTS5 query for the terms as whole words, one after the other. */
export function phraseExpression(terms: string[]): string {
  return `"${indexable(terms.join(' ')).replaceAll('"', ' ')}"`;
}

/** Chinese is typed without spaces between words too. Runs of single characters stay together. */
export function wordsOf(terms: string[]): string[] {
  return terms.flatMap((term) => {
    if (term.search(UNSPACED_CHARACTER) !== 0) return term;
    const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });
    const parts = [...segmenter.segment(term)].map(({ segment }) => segment);
    return termsOf(parts.map((part) => (part.length > 1 ? ` ${part} ` : part)).join(''));
  });
}
