import { expect, test, vi } from 'vitest';
import { useWorkingCopy } from './working-copy.ts';

// A file's hash stands for its text here.
vi.mock('../api.ts', () => ({
  api: { files: { read: ({ sha256 }) => new Blob([sha256]) } },
}));

test.for([
  ['a typed shebang', '', false, ['#', '#!', '#!/bin/sh'], true],
  ['one that is taken back', '', false, ['#!/bin/sh', ''], false],
  ['a Rust attribute', '', false, ['#!', '#!['], false],
  ['a script that was stored without the bit', '#!/bin/sh', false, ['', '#!/bin/bash'], false],
  ['a file that had the bit', 'ls', true, ['#!/bin/sh\nls', 'ls'], true],
])('the executable bit after %s', async ([, text, executable, typed, expected]) => {
  const copy = useWorkingCopy();
  copy.adopt([{ path: 'run', sha256: text, executable }]);
  await copy.load(copy.files[0]);
  for (const now of typed) copy.type(copy.files[0].id, now);
  expect(copy.files[0].executable).toBe(expected);
});
