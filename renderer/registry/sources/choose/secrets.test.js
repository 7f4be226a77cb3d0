import { expect, test } from 'vitest';
import { isSameHost, splitSecret } from './secrets.ts';

test.for([
  ['owner/repo#main', 'owner/repo#main', undefined],
  ['git@example.com:a/b.git', 'git@example.com:a/b.git', undefined],
  [
    'https://me:p%40ss@example.com/a/b/tree/main/c',
    'https://example.com/a/b/tree/main/c',
    'me:p@ss',
  ],
  [
    'npx skills add https://me:pw@example.com/a.git -s b',
    'npx skills add https://example.com/a.git -s b',
    'me:pw',
  ],
  [
    'https://raw.githubusercontent.com/a/b/main/SKILL.md?token=x',
    'https://raw.githubusercontent.com/a/b/main/SKILL.md',
    undefined,
  ],
  ['https://desk.example/t/sd_install_abc', 'https://desk.example/t/********', 'sd_install_abc'],
])('%s is kept without its secret', ([pasted, url, token]) => {
  expect(splitSecret(pasted)).toEqual({ url, token });
});

test('a token may go on only to the same host', () => {
  expect(isSameHost('owner/repo', 'https://github.com/owner/other')).toBe(true);
  expect(isSameHost('owner/repo', 'https://example.com/owner/repo')).toBe(false);
  expect(isSameHost('owner/repo', 'not an address')).toBe(false);
});
