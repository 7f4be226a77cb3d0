import { withoutEndings } from '#shared/platform/files/endings.ts';
import type { TextFile } from '../checks/text-file.ts';
import { finding, type Finding } from '../findings/finding.ts';
import { repeatedKeys } from './frontmatter.ts';

/** Git's markers with labels of our own, which tell them from a heading's underline and a lesson on git. */
export const MARKERS = {
  draft: [
    '<<<<<<< your unsaved edits',
    '======= your edits above, the newer version below',
    '>>>>>>> the newer version',
  ],
  merge: ['<<<<<<< edited here', '======= edited above, pushed below', '>>>>>>> pushed'],
  copy: ['<<<<<<< your copy', '======= your copy above, the catalog below', '>>>>>>> the catalog'],
} as const;

/**
 * What is being merged: a draft with a newer version, the latest version with a push, or a member's
 * copy with its source. The first of each pair is "mine".
 */
export type MergeKind = keyof typeof MARKERS;

const LIKE_A_MARKER = /^\s*([<=>])\1{6}(?!\1)/;
const UNDERLINE = '=======';

/**
 * Makes one finding for each conflict, or for any part of one that was left behind. `marked` is the
 * text as the merge gave it. With it, a marker is found even when its label was cut off.
 */
export function checkConflicts(
  { path, text }: TextFile,
  mergeKind: MergeKind,
  marked?: string,
): Finding[] {
  const markers: readonly string[] = MARKERS[mergeKind];
  if (marked === undefined && !markers.some((marker) => text.includes(marker))) return [];
  const isOurs = (line: string) => markers.some((marker) => line.startsWith(marker));
  const lines = withoutEndings(text).split('\n');
  const before = withoutEndings(marked ?? '').split('\n');
  const cutDown = new Set(before.some(isOurs) ? findCutDown(lines, before, isOurs) : []);

  const findings: Finding[] = [];
  let previous = Infinity;
  for (const [index, line] of lines.entries()) {
    if (!isOurs(line) && !cutDown.has(index)) continue;
    const position = '<=>'.indexOf(line.trimStart().charAt(0));
    if (position <= previous) {
      const key = mergeKind === 'draft' ? 'draft.conflict' : 'merge.conflict';
      findings.push(finding(key, { path, line: index + 1 }));
    }
    previous = position;
  }
  return findings;
}

/**
 * Finds the lines that look like markers, came from neither side, and are no new heading or
 * example.
 */
function findCutDown(lines: string[], marked: string[], isOurs: (line: string) => boolean) {
  const suspectsIn = (all: string[]) =>
    all.flatMap((line, index) => (LIKE_A_MARKER.test(line) && !isOurs(line) ? index : []));

  // Each such line of a side accounts for one here, which has the same line above it, or else below.
  const unclaimed = new Set(suspectsIn(marked));
  let suspects = suspectsIn(lines);
  for (const step of [-1, 1]) {
    const contextIn = (all: string[]) => (index: number) => `${all[index]}\n${all[index + step]}`;
    const originals = Map.groupBy(unclaimed, contextIn(marked));
    suspects = suspects.filter(
      (index) => !unclaimed.delete(originals.get(contextIn(lines)(index))?.pop() ?? -1),
    );
  }

  const known = new Set(marked);
  const examples = findExamples(lines);
  const underlinesNewTitle = (index: number) => {
    const [above = '', title = ''] = [lines[index - 2], lines[index - 1]];
    const fits = lines[index] === UNDERLINE && title.length === UNDERLINE.length;
    return fits && above === '' && !known.has(title);
  };
  return suspects.filter((index) => !examples.has(index) && !underlinesNewTitle(index));
}

/** Finds the marker lines of whole conflicts as git writes them, with a branch's name at both ends. */
function findExamples(lines: string[]): Set<number> {
  const found = lines.flatMap((line, index) => (LIKE_A_MARKER.test(line) ? index : []));
  const inExamples = found.flatMap((_, at) => {
    const three = found.slice(at, at + 3);
    const text = three.map((index) => lines[index]?.trim()).join('\n');
    return /^<{7} \S+\n={7}\n>{7} .+$/.test(text) ? three : [];
  });
  return new Set(inExamples);
}

export type Choice = 'mine' | 'theirs' | 'both';

/**
 * Resolves the first conflict, in text with LF endings. The result is undefined if there is no
 * whole conflict, or if keeping both sides would repeat a key of the frontmatter.
 */
export function resolveFirstConflict(
  text: string,
  mergeKind: MergeKind,
  choice: Choice,
): string | undefined {
  const [open, middle, close] = MARKERS[mergeKind];
  const lines = text.split('\n');
  const end = lines.indexOf(close, lines.indexOf(open));
  const start = lines.lastIndexOf(open, end);
  const half = lines.indexOf(middle, start);
  if (start < 0 || half < 0 || half > end) return undefined;

  const [mine, theirs] = [lines.slice(start + 1, half), lines.slice(half + 1, end)];
  const keeping = (kept: string[]) => [...lines.slice(0, start), ...kept, ...lines.slice(end + 1)];
  if (choice !== 'both') return keeping(choice === 'mine' ? mine : theirs).join('\n');

  const both = keeping([...mine, ...theirs]);
  const isInConflict = (index: number) =>
    index >= start && index < start + mine.length + theirs.length;
  const repeats = [...repeatedKeys(both).values()].some((places) => places.some(isInConflict));
  return repeats ? undefined : both.join('\n');
}
