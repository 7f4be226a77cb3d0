import { expect, test } from 'vitest';
import { checkPaths } from './portable-paths.ts';

test('ordinary names pass', () => {
  const paths = [
    '.env',
    'a b/c.d.e',
    '参考/说明.md',
    'console.md',
    'com10',
    'auxiliary/x',
    'a/x',
    'b/X',
  ];
  expect(checkPaths(paths)).toEqual([]);
});

test.for([
  ...[...'<>:"|?*\n\u001b'].map((character) => [[`a${character}b`], 'path-character']),
  ...['a.', 'a /b'].map((path) => [[path], 'path-ending']),
  ...['CON', 'a/nul.txt', 'aux/b', 'lpt1.tar.gz', 'GIT~1/config', '.g\u200cit/config'].map(
    (path) => [[path], 'path-reserved'],
  ),
  [['a\uFFFD'], 'path-not-utf8'],
  [['界'.repeat(86)], 'path-too-long'],
  [['a.md', 'A.md'], 'path-collision'],
  [['Docs/a', 'docs/b'], 'path-collision'],
  [['caf\u00e9', 'cafe\u0301'], 'path-collision'],
  [['ΟΔΟΣ', 'οδοσ'], 'path-collision'],
  [['SKILL.md', 'ſKILL.md'], 'path-collision'],
  [['a', 'a/b'], 'path-file-and-folder'],
])('%j: %s', ([paths, reason]) => {
  expect(checkPaths(paths)).toMatchObject([{ level: 'error', reason }]);
});
