import { expect, test } from 'vitest';
import { checkConflicts, MARKERS, resolveFirstConflict } from './markers.ts';
import { mergeText } from './text.ts';

const MERGE_KINDS = Object.keys(MARKERS);
const HEADING = 'Summary\n=======\n\n';
const LESSON = '```\n<<<<<<< HEAD\nours\n=======\ntheirs\n>>>>>>> main\n```\n';

/** The lines at which a resolution still has a conflict, when all sides began with `common`. */
function leftIn(text, { mergeKind = 'merge', common = '' } = {}) {
  const sides = ['old\n', 'my line\n', 'their line\n'].map((line) => common + line);
  const marked = mergeText(...sides, mergeKind).text;
  return checkConflicts({ path: 'a.md', text }, mergeKind, marked).map(({ line }) => line);
}

test.for(MERGE_KINDS)('any marker that is left of a %s is one conflict', (mergeKind) => {
  const [open, middle, close] = MARKERS[mergeKind];
  const left = (...lines) => leftIn(`${lines.join('\n')}\n`, { mergeKind });
  for (const marker of [open, middle, close]) {
    for (const rest of [marker, marker.slice(0, 7), marker.slice(0, 12), `  ${marker}`]) {
      expect(left('my line', rest, 'their line'), rest).toEqual([2]);
    }
  }
  expect(left(open, 'a', middle, 'b', close, open, middle, close)).toEqual([1, 6]);
  expect(left('<<<<<<<', 'a', '=======', 'b', '>>>>>>>')).toEqual([1]);
  expect(left('both rewritten', '=======', 'by hand')).toEqual([2]);
  expect(left('my line', 'their line')).toEqual([]);
  expect(leftIn('my line\r\n=======\r\ntheir line\r\n', { mergeKind })).toEqual([2]);
});

test('a heading’s underline and a lesson on git are no conflict, old or new', () => {
  const common = HEADING + LESSON;
  expect(leftIn(`${common}my line\n`, { common })).toEqual([]);
  expect(leftIn(`${common.replace('Summary', 'In short')}my line\n`, { common })).toEqual([]);
  expect(leftIn(`my line\n\n${HEADING}Longer title\n============\n${LESSON}`)).toEqual([]);
  expect(checkConflicts({ path: 'a.md', text: `a\n=======\n${LESSON}` }, 'draft')).toEqual([]);
});

test('a side’s underline does not excuse a marker elsewhere', () => {
  const text = 'my line\n=======\ntheir line\n';
  expect(leftIn(HEADING + text, { common: HEADING })).toEqual([5]);
  expect(leftIn(text, { common: HEADING })).toEqual([2]);
});

test.for(MERGE_KINDS)(
  'a side of a %s is taken whole, with its underline or git’s markers',
  (on) => {
    const [mine, theirs] = ['Summary\n=======\nmine\n', '<<<<<<< HEAD\n=======\n>>>>>>> main\n'];
    const marked = mergeText('x\n', mine, theirs, on).text;
    const settled = ['mine', 'theirs', 'both'].map((choice) =>
      resolveFirstConflict(marked, on, choice),
    );
    expect(settled).toEqual([mine, theirs, mine + theirs]);
    expect(settled.flatMap((text) => checkConflicts({ path: '', text }, on, marked))).toEqual([]);
    expect(resolveFirstConflict(mine, on, 'mine')).toBeUndefined();
  },
);

test.for([
  ['version: 1\n', 'version: 2\n', 'version: 3\n', undefined],
  ['', 'a: 1\nlicense: MIT\n', 'license: BSD\n', undefined],
  ['meta:\n  v: 1\n', 'meta:\n  v: 2\n', 'meta:\n  v: 3\n', undefined],
  ['', 'a:\n  v: 1\n', 'b:\n  v: 2\n', 'a:\n  v: 1\nb:\n  v: 2\n'],
  ['d: |\n', 'd: |\n  Use: a\n', 'd: |\n  Use: b\n', 'd: |\n  Use: a\n  Use: b\n'],
  ['l:\n', 'l:\n  - n: a\n', 'l:\n  - n: b\n', 'l:\n  - n: a\n  - n: b\n'],
])('keeping both never repeats a key: %j, %j and %j', (row) => {
  const [base, mine, theirs, both] = row.map((keys) =>
    keys === undefined ? keys : `---\nname: a\n${keys}---\nNote: one\nNote: two\n`,
  );
  expect(resolveFirstConflict(mergeText(base, mine, theirs, 'merge').text, 'merge', 'both')).toBe(
    both,
  );
});
