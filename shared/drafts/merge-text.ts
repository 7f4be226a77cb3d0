import { diff3Merge } from 'node-diff3';
import { lineCounter, type TextFile } from '../checks/text-file.ts';
import { restoreEndings, withoutEndings } from '../files/endings.ts';
import { finding, type Finding } from '../findings/finding.ts';

/** Git's markers with labels of our own, so that a skill which teaches git is not taken for a conflict. */
const MARKERS = ['<<<<<<< your unsaved edits', '=======', '>>>>>>> the newer version'] as const;
const OUTER_MARKER = new RegExp(`^(?:${MARKERS[0]}|${MARKERS[2]})`, 'gm');

/**
 * Merges by line, whatever the lines end in. Where both sides changed, both are kept and marked. The
 * result ends its lines as the newer version does, unless it was the draft that changed them.
 */
export function mergeText(base: string, mine: string, theirs: string) {
  const linesOf = (text: string) => withoutEndings(text).match(/[^\n]*\n|[^\n]+/g) ?? [];
  const whole = (lines: string[]) => lines.join('').replace(/(?<=[^\n])$/, '\n');
  const endingOf = (text: string) => /\r?\n/.exec(text)?.[0];

  const regions = diff3Merge(linesOf(mine), linesOf(base), linesOf(theirs));
  const pieces = regions.map(({ ok = [], conflict }) => {
    if (!conflict) return ok.join('');
    const [open, middle, close] = MARKERS;
    return `${open}\n${whole(conflict.a)}${middle}\n${whole(conflict.b)}${close}\n`;
  });
  return {
    text: restoreEndings(endingOf(mine) === endingOf(base) ? theirs : mine, pieces.join('')),
    conflicted: regions.some(({ conflict }) => conflict),
  };
}

/** One finding for each conflict, or for half of one that was left behind. */
export function checkConflicts({ path, text }: TextFile): Finding[] {
  const lineAt = lineCounter(text);
  const markers = [...text.matchAll(OUTER_MARKER)];
  return markers
    .filter(([marker], index) => marker === MARKERS[0] || markers[index - 1]?.[0] !== MARKERS[0])
    .map(({ index }) => finding('draft.conflict', { path, line: lineAt(index) }));
}
