import { expect, test } from 'vitest';
import { compareCapabilities } from './compare.ts';

const call = (fields) => ({
  kind: 'network',
  target: 'a.example',
  path: 'a.py',
  line: 1,
  ...fields,
});
const install = (fields) => call({ kind: 'install', target: 'left-pad', ...fields });
const unknown = (fields) => call({ target: undefined, ...fields });

test.each([
  ['a call that moved', [call()], [call({ path: 'b.py', line: 9 })], 0, 0],
  ['another host', [call()], [call({ target: 'b.example' })], 1, 1],
  ['a new host at two places', [], [call(), call({ line: 2 })], 1, 0],
  ['a call that now sends', [call()], [call({ sends: true })], 1, 0],
  ['a call that no longer sends', [call({ sends: true })], [call()], 0, 1],
  ['an example that became a script', [call({ inDocument: true })], [call()], 1, 0],
  ['an example of what a script does', [call()], [call(), call({ inDocument: true })], 0, 0],
  ['an install that lost its pin', [install({ pinned: true })], [install({ pinned: false })], 1, 0],
  ['a package that it now installs', [install({ needed: true })], [install()], 1, 0],
  ['an unknown host that moved in its file', [unknown()], [unknown({ line: 5 })], 0, 0],
  ['a second unknown host', [unknown()], [unknown(), unknown({ line: 5 })], 1, 0],
  ['an unknown host in another file', [unknown()], [unknown({ path: 'b.py' })], 1, 1],
])('%s', (_case, before, after, gainedCount, lostCount) => {
  const { gained, lost } = compareCapabilities(before, after);
  expect([gained.length, lost.length]).toEqual([gainedCount, lostCount]);
});
