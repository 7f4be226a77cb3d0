import { expect, test } from 'vitest';
import { checkLeftBehind } from './plugin-parts.ts';

test('a skill is told only of the plugin that it is in', () => {
  const parts = ['a/hooks/hooks.json', 'ab/.mcp.json', '.mcp.json'];
  expect(checkLeftBehind('a/skills/x/', parts).map(({ values }) => values.path)).toEqual([
    'a/hooks/hooks.json',
    '.mcp.json',
  ]);
});
