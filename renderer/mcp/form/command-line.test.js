import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { joinCommandLine, splitCommandLine } from './command-line.ts';

test.for([
  ['npx -y  pkg@1 ', ['npx', '-y', 'pkg@1']],
  [
    String.raw`"C:\Program Files\node.exe" C:\mcp\s.js`,
    [String.raw`C:\Program Files\node.exe`, String.raw`C:\mcp\s.js`],
  ],
  [
    String.raw`run --json '{"a": 1}' "{\"b\": 2}" ''`,
    ['run', '--json', '{"a": 1}', '{"b": 2}', ''],
  ],
  ['docker run \\\n  -i --name="a b"', ['docker', 'run', '-i', '--name=a b']],
  ['echo $HOME > x; *', ['echo', '$HOME', '>', 'x;', '*']],
  ['node "open', undefined],
])('splits %s', ([line, words]) => {
  expect(splitCommandLine(line)).toEqual(words);
});

test('a stored command comes back from the form unchanged', async () => {
  const word = fc.string({ unit: fc.constantFrom(...'a \'"\\`^$*'), maxLength: 6 });
  await fc.assert(
    fc.property(fc.array(word), (words) => {
      expect(splitCommandLine(joinCommandLine(words))).toEqual(words);
    }),
    { seed: 5, numRuns: 2000 },
  );
});
