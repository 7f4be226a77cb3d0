import { expect, test } from 'vitest';
import { reasonsIn } from '#tests/helpers/checks.js';

const POINTER = `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 9\n`;

test.for([
  ['a.sh', '#!/bin/sh\r\nls\r\n', ['crlf']],
  ['a.sh', '#!/bin/sh\nls\r\n', []],
  ['a.bat', '@echo off\r\n', []],
  ['logo.png', POINTER, ['lfs']],
  ['a.md', `A pointer:\n${POINTER}`, []],
  ['.mcp.json', '{}', ['inert']],
  ['hooks/hooks.json', '{}', ['inert']],
  ['examples/.mcp.json', '{}', []],
])('%s with %j', ([path, content, reasons]) => {
  expect(reasonsIn({ [path]: content }, 'portability')).toEqual(reasons);
  expect(reasonsIn({ [path]: content }, 'uninspected')).toEqual([]);
});
