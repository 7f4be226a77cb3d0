import { diff3Merge } from 'node-diff3';
import { lineCounter, type TextFile } from '../checks/text-file.ts';
import { restoreEndings, withoutEndings } from '../files/endings.ts';
import { finding, type Finding } from '../findings/finding.ts';

/**
 * Git's markers with labels of our own, so that a skill which teaches git is not taken for a conflict.
 * Buttons settle a merge by its middle marker, which must not look like a heading's underline either.
 */
const MARKERS = {
  draft: ['<<<<<<< your unsaved edits', '=======', '>>>>>>> the newer version'],
  merge: ['<<<<<<< edited here', '======= edited above, pushed below', '>>>>>>> pushed'],
} as const;

/** A draft with a newer version, or an admin's edits with a push. The first of each is "mine". */
export type Occasion = keyof typeof MARKERS;

/**
 * Merges by line, whatever the lines end in. Where both sides changed, both are kept and marked, or
 * with `'theirs'` only that side is. The result ends its lines as `theirs` does, unless it was `mine`
 * that changed them.
 */
export function mergeText(
  base: string,
  mine: string,
  theirs: string,
  occasion: Occasion | 'theirs',
) {
  // A last line is the same line with or without its break, which is merged by itself.
  const linesOf = (text: string) =>
    withoutEndings(text)
      .replace(/(?<=[^\n])$/, '\n')
      .match(/[^\n]*\n/g) ?? [];
  const endsOpen = (text: string) => /[^\r\n]/.test(text.slice(-1));
  const endingOf = (text: string) => /\r?\n/.exec(text)?.[0];

  const regions = diff3Merge(linesOf(mine), linesOf(base), linesOf(theirs));
  const pieces = regions.map(({ ok = [], conflict }) => {
    if (!conflict) return ok.join('');
    if (occasion === 'theirs') return conflict.b.join('');
    const [open, middle, close] = MARKERS[occasion];
    return `${open}\n${conflict.a.join('')}${middle}\n${conflict.b.join('')}${close}\n`;
  });
  const endsInMarker = occasion !== 'theirs' && regions.at(-1)?.conflict !== undefined;
  const isOpen = !endsInMarker && endsOpen(endsOpen(mine) === endsOpen(base) ? theirs : mine);
  const text = isOpen ? pieces.join('').replace(/\n$/, '') : pieces.join('');
  return {
    text: restoreEndings(endingOf(mine) === endingOf(base) ? theirs : mine, text),
    conflicted: regions.some(({ conflict }) => conflict),
  };
}

/** One finding for each conflict, or for half of one that was left behind. */
export function checkConflicts({ path, text }: TextFile, occasion: Occasion): Finding[] {
  const [open, , close] = MARKERS[occasion];
  const lineAt = lineCounter(text);
  const markers = [...text.matchAll(new RegExp(`^(?:${open}|${close})`, 'gm'))];
  return markers
    .filter(([marker], index) => marker === open || markers[index - 1]?.[0] !== open)
    .map(({ index }) => finding(`${occasion}.conflict`, { path, line: lineAt(index) }));
}

/** Settles the first conflict of an admin's edits with a push, in text with LF endings. */
export function settleFirst(text: string, take: 'edited' | 'pushed' | 'both'): string {
  const [open, middle, close] = MARKERS.merge;
  const conflict = new RegExp(`^${open}\\n([^]*?)^${middle}\\n([^]*?)^${close}$\\n?`, 'm');
  return text.replace(
    conflict,
    (_all, edited: string, pushed: string) => ({ edited, pushed, both: edited + pushed })[take],
  );
}
