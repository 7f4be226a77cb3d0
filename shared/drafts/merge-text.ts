import { diff3Merge } from 'node-diff3';
import { lineCounter, type TextFile } from '../checks/text-file.ts';
import { finding, type Finding } from '../findings/finding.ts';

/** Git's markers with labels of our own, so that a skill which teaches git is not taken for a conflict. */
const MARKERS = ['<<<<<<< your unsaved edits', '=======', '>>>>>>> the newer version'] as const;
const OUTER_MARKER = new RegExp(`^(?:${MARKERS[0]}|${MARKERS[2]})`, 'gm');

/** Merges by line, keeping every line's own ending. Where both sides changed, both are kept and marked. */
export function mergeText(base: string, mine: string, theirs: string) {
  const linesOf = (text: string) => text.match(/[^\n]*\n|[^\n]+/g) ?? [];
  const ending = /\r?\n/.exec(mine)?.[0] ?? '\n';
  const whole = (lines: string[]) => lines.join('').replace(/(?<=[^\n])$/, ending);

  const regions = diff3Merge(linesOf(mine), linesOf(base), linesOf(theirs));
  const pieces = regions.map(({ ok = [], conflict }) => {
    if (!conflict) return ok.join('');
    const [open, middle, close] = MARKERS;
    return open + ending + whole(conflict.a) + middle + ending + whole(conflict.b) + close + ending;
  });
  return { text: pieces.join(''), conflicted: regions.some(({ conflict }) => conflict) };
}

/** One finding for each conflict, or for half of one that was left behind. */
export function checkConflicts({ path, text }: TextFile): Finding[] {
  const lineAt = lineCounter(text);
  const markers = [...text.matchAll(OUTER_MARKER)];
  return markers
    .filter(([marker], index) => marker === MARKERS[0] || markers[index - 1]?.[0] !== MARKERS[0])
    .map(({ index }) => finding('draft.conflict', { path, line: lineAt(index) }));
}
