import { diffArrays } from 'diff';

/** One side replaced the base's lines from `start` up to `end` with `lines`. Either may be none. */
export interface Change {
  start: number;
  end: number;
  lines: string[];
}

/** Lists the changes that turn one list of lines into another. */
export type Compare = (before: string[], after: string[]) => Change[];

export class TooMuchWork extends Error {}

/**
 * Returns a comparison that throws `TooMuchWork` once all its uses together have compared `limit`
 * pairs of lines. It counts work and not time, since an approval repeats a merge and must get the
 * same result.
 */
export function boundedCompare(limit: number): Compare {
  let left = limit;
  function comparator(a: NumberedLine, b: NumberedLine) {
    if (--left < 0) throw new TooMuchWork();
    return a.line === b.line;
  }

  return (before, after) => {
    const [old, next] = [linesAlsoIn(after, before), linesAlsoIn(before, after)];
    const changes: Change[] = [];
    let [oldIndex, nextIndex, start, from] = [0, 0, 0, 0];
    function matchAt(end: number, to: number) {
      if (start < end || from < to) changes.push({ start, end, lines: after.slice(from, to) });
      [start, from] = [end + 1, to + 1];
    }
    for (const { count, added, removed } of diffArrays(old, next, { comparator })) {
      for (let step = 0; step < count && !added && !removed; step++) {
        matchAt(old[oldIndex + step]?.index ?? 0, next[nextIndex + step]?.index ?? 0);
      }
      if (!added) oldIndex += count;
      if (!removed) nextIndex += count;
    }
    matchAt(before.length, after.length);
    return changes;
  };
}

interface NumberedLine {
  line: string;
  index: number;
}

/** A line that only one list has cannot match, so leaving it out makes even a whole rewrite cheap. */
function linesAlsoIn(other: string[], lines: string[]): NumberedLine[] {
  const known = new Set(other);
  return lines.flatMap((line, index) => (known.has(line) ? { line, index } : []));
}

/** Returns the base's lines from `start` up to `end`, with changes that lie in that range, in order. */
export function applyChanges(base: string[], start: number, end: number, changes: Change[]) {
  let next = start;
  const pieces = changes.flatMap((change) => {
    const kept = base.slice(next, change.start);
    next = change.end;
    return [kept, change.lines];
  });
  return [...pieces, base.slice(next, end)].flat();
}

/** Unlike a blank line, a rule or a closing brace, a line with words is seldom the same by chance. */
export const hasWords = (line: string) => /[\p{L}\p{N}]/u.test(line);

/** A line's first word is its key in frontmatter, and its first cell in a table. */
export const firstWordOf = (line: string) => /[\p{L}\p{N}][\p{L}\p{N}_-]*/u.exec(line)?.[0] ?? '';

/** Splits a change around each line that was edited in place, which is known by its first word. */
export function splitAtEditedLines(base: string[], { start, end, lines }: Change): Change[] {
  const places = placesOfUniqueWords(lines);
  const pieces: Change[] = [];
  let [next, from] = [start, 0];
  for (const [word, offset] of placesOfUniqueWords(base.slice(start, end))) {
    const [at, to] = [start + offset, places.get(word) ?? -1];
    if (to < from) continue;
    pieces.push(
      { start: next, end: at, lines: lines.slice(from, to) },
      { start: at, end: at + 1, lines: lines.slice(to, to + 1) },
    );
    [next, from] = [at + 1, to + 1];
  }
  pieces.push({ start: next, end, lines: lines.slice(from) });
  return pieces.filter((piece) => piece.start < piece.end || piece.lines.length > 0);
}

function placesOfUniqueWords(lines: string[]): Map<string, number> {
  const places = Map.groupBy(lines.keys(), (index) => firstWordOf(lines[index] ?? ''));
  return new Map(
    [...places].flatMap(([word, [index = 0, another]]) =>
      word && another === undefined ? [[word, index]] : [],
    ),
  );
}

/** Takes a change that keeps the number of lines for an edit of each of them. */
export function splitByPosition(change: Change): Change[] {
  const { start, end, lines } = change;
  if (lines.length !== end - start) return [change];
  return lines.map((line, index) => ({
    start: start + index,
    end: start + index + 1,
    lines: [line],
  }));
}
