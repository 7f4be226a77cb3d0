import {
  applyChanges,
  firstWordOf,
  hasWords,
  splitAtEditedLines,
  splitByPosition,
  type Change,
  type Compare,
} from './changes.ts';

/** A stretch of the text as each side has it. Without `merged`, it is a conflict. */
export interface Region {
  mine: string[];
  theirs: string[];
  merged?: string[];
}

/** The changes of both sides to the base's lines from `start` up to `end`. */
interface Group {
  start: number;
  end: number;
  mine: Change[];
  theirs: Change[];
}

/** Whether a change must be settled together with the group before it. */
type Joins = (group: Group, change: Change) => boolean;

const SIDES = ['mine', 'theirs'] as const;

/** A three-way merge. Unlike git's, it combines changes to neighbouring lines, unless they can be read in two ways. */
export function mergeLines(base: string[], mine: string[], theirs: string[], compare: Compare) {
  const whole = {
    start: 0,
    end: base.length,
    mine: compare(base, mine),
    theirs: compare(base, theirs),
  };
  // Next to blank lines, the same insertion can be found in two different places.
  const isNear: Joins = ({ end }, { start }) => !base.slice(end, start).some(hasWords);
  const regions = settleGroups(base, whole, isNear, (group) =>
    settleNeighbours(base, group, compare),
  );
  return joinConflicts(regions);
}

function settleNeighbours(base: string[], group: Group, compare: Compare): Region[] {
  const together = settleTogether(base, group, compare);
  if (together.merged) return [together];

  const settleApart = (split: (change: Change) => Change[]) =>
    settleGroups(
      base,
      { ...group, mine: group.mine.flatMap(split), theirs: group.theirs.flatMap(split) },
      (earlier, change) => collides(base, earlier, change),
      (overlapping) => [settleTogether(base, overlapping, compare)],
    );
  // Position alone is a guess. It may not cut up a conflict, or choosing a side could garble a paragraph.
  const guessed = settleApart((change) =>
    splitAtEditedLines(base, change).flatMap(splitByPosition),
  );
  const regions = guessed.every(({ merged }) => merged)
    ? guessed
    : settleApart((change) => splitAtEditedLines(base, change));
  const outcomes = SIDES.map((side) => regions.flatMap((one) => one.merged ?? one[side]));
  return outcomes.some((lines) => doublesALine(lines, together)) ? [together] : regions;
}

/** Settles each group of the changes within `outer`, and keeps the lines between them. */
function settleGroups(
  base: string[],
  outer: Group,
  joins: Joins,
  settle: (group: Group) => Region[],
): Region[] {
  const changes = SIDES.flatMap((side) => outer[side].map((change) => ({ side, change })));
  changes.sort(({ change: a }, { change: b }) => a.start - b.start || a.end - b.end);
  const groups: Group[] = [];
  for (const { side, change } of changes) {
    let group = groups.at(-1);
    if (!group || !joins(group, change)) {
      group = { start: change.start, end: change.end, mine: [], theirs: [] };
      groups.push(group);
    }
    group[side].push(change);
    group.end = Math.max(group.end, change.end);
  }

  function unchanged(start: number, end: number): Region[] {
    const lines = base.slice(start, end);
    return lines.length > 0 ? [{ mine: lines, theirs: lines, merged: lines }] : [];
  }
  const endBefore = (index: number) => groups[index - 1]?.end ?? outer.start;
  return [
    ...groups.flatMap((group, index) => [
      ...unchanged(endBefore(index), group.start),
      ...settle(group),
    ]),
    ...unchanged(endBefore(groups.length), outer.end),
  ];
}

/** Changes collide if they overlap, insert at one place, or one adds to a block that the other deletes. */
function collides(base: string[], group: Group, change: Change): boolean {
  if (change.start !== group.end) return change.start < group.end;
  if (change.start < change.end) return false;
  return SIDES.some((side) => {
    const last = group[side].at(-1);
    if (last?.end !== change.start) return false;
    if (last.start === last.end) return true;
    return last.lines.length === 0 && continues(base.slice(last.start, last.end), change.lines);
  });
}

/** Whether `added` belongs under a heading of `block`, or under a line of it that is indented less. */
function continues(block: string[], added: string[]): boolean {
  const isHeading = (line: string) => /^#+ /.test(line);
  const first = added.find(hasWords);
  if (first === undefined || isHeading(first)) return false;
  const depth = first.search(/\S/);
  return block.some((line) => isHeading(line) || (hasWords(line) && line.search(/\S/) < depth));
}

function settleTogether(base: string[], group: Group, compare: Compare): Region {
  const { start, end } = group;
  const mine = applyChanges(base, start, end, group.mine);
  const theirs = applyChanges(base, start, end, group.theirs);
  if (group.mine.length === 0) return { mine, theirs, merged: theirs };
  if (group.theirs.length === 0 || mine.join('') === theirs.join('')) {
    return { mine, theirs, merged: mine };
  }
  return { mine, theirs, merged: mergeSharedChange(base, group, compare) };
}

/** Merges sides that made the same change, where one or both did more around it. */
function mergeSharedChange(base: string[], group: Group, compare: Compare): string[] | undefined {
  const [byMe, byThem] = [removedBy(group.mine), removedBy(group.theirs)];
  const gone = new Set([...byMe, ...byThem]);
  const mine = survivorsOf(base, group, group.mine, gone);
  const theirs = survivorsOf(base, group, group.theirs, gone);
  const differences = compare(mine, theirs);
  if (differences.some(({ start, end, lines }) => start < end && lines.length > 0)) return;

  const extra = differences.flatMap(({ start, end, lines }) => [
    ...mine.slice(start, end),
    ...lines,
  ]);
  const added = group.mine.flatMap(({ lines }) => lines).filter(hasWords);
  const addedByThem = new Set(group.theirs.flatMap(({ lines }) => lines));
  const isExtra = new Set(extra);
  const shared = added.filter((line) => addedByThem.has(line) && !isExtra.has(line));
  const replaced = [...byMe].map((at) => (byThem.has(at) && base[at]) || '').filter(hasWords);

  // Two lines that were each given the same text are two changes.
  const grows = ({ start, end, lines }: Change) => lines.length > end - start;
  if (replaced.length === 0 && !SIDES.some((side) => group[side].some(grows))) {
    if (added.length > 0 || extra.length > 0) return;
  }
  // An extra line must not be one side's edit of a line that the other deleted.
  if (extra.length > 0 && shared.length < Math.max(1, replaced.length)) return;
  const [sharedWords, extraWords] = [
    new Set(shared.map(firstWordOf)),
    new Set(extra.map(firstWordOf)),
  ];
  if (replaced.map(firstWordOf).some((word) => extraWords.has(word) && !sharedWords.has(word))) {
    return;
  }

  const insertions = differences.filter(({ lines }) => lines.length > 0);
  const merged = applyChanges(mine, 0, mine.length, insertions);
  return doublesALine(merged, { mine, theirs }) ? undefined : merged;
}

function removedBy(changes: Change[]): Set<number> {
  return new Set(
    changes.flatMap(({ start, end }) => Array.from({ length: end - start }, (_, at) => start + at)),
  );
}

/** Returns a side's lines in a group, without those of the base that either side removed. */
function survivorsOf(base: string[], { start, end }: Group, changes: Change[], gone: Set<number>) {
  const added = Map.groupBy(changes, (change) => change.start);
  return Array.from({ length: end - start + 1 }, (_, offset) => {
    const at = start + offset;
    const lines = added.get(at)?.flatMap((change) => change.lines) ?? [];
    return at === end || gone.has(at) ? lines : [...lines, base[at] ?? ''];
  }).flat();
}

/** Whether a line with words occurs more often than either side has it. */
function doublesALine(lines: string[], sides: Region): boolean {
  const [mine, theirs] = SIDES.map((side) => Map.groupBy(sides[side], String));
  return [...Map.groupBy(lines.filter(hasWords), String)].some(
    ([line, { length }]) =>
      length > Math.max(mine?.get(line)?.length ?? 0, theirs?.get(line)?.length ?? 0),
  );
}

/** Conflicts that touch are shown as one. */
function joinConflicts(regions: Region[]): Region[] {
  const runs: Region[][] = [];
  for (const region of regions) {
    const run = runs.at(-1);
    if (run && !run[0]?.merged && !region.merged) run.push(region);
    else runs.push([region]);
  }
  return runs.flatMap((run) => (run.length > 1 ? asConflict(run) : run));
}

export function asConflict(regions: Region[]): Region {
  return {
    mine: regions.flatMap(({ mine }) => mine),
    theirs: regions.flatMap(({ theirs }) => theirs),
  };
}
