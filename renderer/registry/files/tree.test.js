import { expect, test } from 'vitest';
import { treeRows } from './tree.ts';

test('SKILL.md comes first, files before folders, and numbers in their order', () => {
  const rows = treeRows(['a/b/c.md', 'part10.md', 'a/z.md', 'SKILL.md', 'part2.md']);
  expect(rows.map(({ depth, name }) => '  '.repeat(depth) + name)).toEqual([
    'SKILL.md',
    'part2.md',
    'part10.md',
    'a',
    '  z.md',
    '  b',
    '    c.md',
  ]);
});
