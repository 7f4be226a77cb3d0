import { diffArrays } from 'diff';

const ENDING = /\r\n?|\n/g;
/** Comparing takes time in proportion to the square of this limit. */
const MAX_EDITED_LINES = 2000;

/** Returns the text as an editor holds it: with no byte order mark, and LF for every line ending. */
export function withoutEndings(text: string): string {
  return text.replace(/^\uFEFF/, '').replace(ENDING, '\n');
}

/**
 * Undoes `withoutEndings` on text that was edited since. Each line gets back the ending that it had
 * in `original`, and a new line gets the commonest one.
 */
export function restoreEndings(original: string, edited: string): string {
  const bom = original.startsWith('\uFEFF') ? '\uFEFF' : '';
  const endings = original.match(ENDING) ?? [];
  const kinds = [...Map.groupBy(endings, String).values()].sort((a, b) => b.length - a.length);
  const usual = kinds[0]?.[0] ?? '\n';
  if (kinds.length < 2) return bom + edited.replaceAll('\n', usual);

  const sources = traceLines(withoutEndings(original).split('\n'), edited.split('\n'));
  let line = 0;
  return bom + edited.replace(/\n/g, () => endings[sources[line++] ?? -1] ?? usual);
}

/** Finds, for each line of `after`, the line of `before` that it is or that it replaces. */
function traceLines(before: string[], after: string[]): (number | undefined)[] {
  const changes = diffArrays(before, after, { maxEditLength: MAX_EDITED_LINES });
  // So many changes come from a search and replace, which leaves every line in its place.
  if (!changes) return after.map((_, index) => index);

  let next = 0;
  let replaced: number[] = [];
  return changes.flatMap(({ value, added, removed }) => {
    if (added) return value.map(() => replaced.shift());
    const lines = value.map(() => next++);
    replaced = removed ? lines : [];
    return removed ? [] : lines;
  });
}
