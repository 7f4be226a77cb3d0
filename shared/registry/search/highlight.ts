import { UNSPACED } from './terms.ts';

export type Highlighted = { text: string; match: boolean }[];

const WORD = new RegExp(String.raw`[${UNSPACED}]|[\p{L}\p{N}\p{M}]+(?:\+\+|#)?`, 'gu');
const SPACED_LETTER = new RegExp(String.raw`(?![${UNSPACED}])[\p{L}\p{N}]`, 'u');
/** Spaces and ASCII punctuation. Unicode's classes would take longer to compile than to search with. */
const GAP = '[\\s!-/:-@[-`{-~–—’]*';

const [LEAD_LENGTH, WIDE_LEAD_LENGTH, EXCERPT_LENGTH] = [20, 8, 160];
const WIDE = new RegExp(`[${UNSPACED}]`, 'u');

/** Finds terms in text as the index does: at the start of a word, in either case. */
export function highlighterOf(terms: string[]) {
  const sources = terms.map((term) => term.match(WORD)?.join(GAP).replaceAll('+', '\\+'));
  const longestFirst = sources.toSorted((a = '', b = '') => b.length - a.length);
  const pattern = new RegExp(longestFirst.join('|') || '(?!)', 'gi');

  function* hitsIn(text: string) {
    for (const { 0: hit, index } of text.matchAll(pattern)) {
      const isMidWord = [text[index - 1] ?? '', hit.charAt(0)].every((at) =>
        SPACED_LETTER.test(at),
      );
      if (!isMidWord) yield { start: index, end: index + hit.length };
    }
  }

  function highlight(text: string): Highlighted {
    const pieces: Highlighted = [];
    let done = 0;
    for (const { start, end } of hitsIn(text)) {
      pieces.push({ text: text.slice(done, start), match: false });
      pieces.push({ text: text.slice(start, end), match: true });
      done = end;
    }
    return [...pieces, { text: text.slice(done), match: false }].filter((piece) => piece.text);
  }

  /** Returns the offset of the first hit, if there is one. */
  const find = (text: string) => hitsIn(text).next().value?.start;
  return { find, highlight };
}

/** Returns about a line of text, on one line, from a little before `offset`. */
export function excerpt(text: string, offset: number): string {
  const isWide = WIDE.test(text.slice(Math.max(0, offset - LEAD_LENGTH), offset));
  const start = Math.max(0, offset - (isWide ? WIDE_LEAD_LENGTH : LEAD_LENGTH));
  const end = offset + EXCERPT_LENGTH;
  const lead = text.slice(start, offset);
  const line = (start > 0 ? `…${lead.replace(/^\S*\s+/, '')}` : lead) + text.slice(offset, end);
  // A cut may fall inside an emoji.
  const whole = line.replace(/\p{Surrogate}/gu, '');
  return whole.replace(/\s+/g, ' ').trim() + (end < text.length ? '…' : '');
}
