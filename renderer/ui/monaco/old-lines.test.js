import { expect, test } from 'vitest';
import { newNumberOf } from './old-lines.ts';

test('an old line is followed past insertions, removals and replacements', () => {
  // Two lines are added after line 1, line 3 is removed, and lines 5 and 6 become one.
  const changes = [
    [1, 0, 2, 3],
    [3, 3, 4, 0],
    [5, 6, 6, 6],
  ].map(([a, b, c, d]) => ({
    originalStartLineNumber: a,
    originalEndLineNumber: b,
    modifiedStartLineNumber: c,
    modifiedEndLineNumber: d,
  }));
  const numbers = [1, 2, 3, 4, 5, 6, 7].map((line) => newNumberOf(line, changes) ?? 'gone');
  expect(numbers).toEqual([1, 4, 'gone', 5, 'gone', 'gone', 7]);
});
