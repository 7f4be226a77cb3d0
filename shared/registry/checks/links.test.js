import { expect, test } from 'vitest';
import { checkLinks } from './links.ts';
import { SkillPaths } from './skill-paths.ts';

const PATHS = ['SKILL.md', 'docs/the guide.md', '图.png'];
const check = (text, path = 'SKILL.md') =>
  checkLinks([{ path, text }], new SkillPaths(PATHS)).map(
    ({ reason, line, values }) => `${reason} ${values.target}:${line}`,
  );

test.for([
  '[a](docs/the%20guide.md#part) [b](<docs/the guide.md>) ![c](图.png) [d](docs/) [e](.)',
  '[a](https://a.example/b.md) [b](#part) [c](mailto:a@example.com)',
  '`[a](gone.md)`\n\n```\n[b](gone.md)\n```\n\n<!-- [c](gone.md) -->',
  '[a](${CLAUDE_SKILL_DIR}/a.md) [b]({name}.md) [c](url) [d](path/to/a.md)',
])('%j is whole', (text) => {
  expect(check(text)).toEqual([]);
});

test.for([
  ['---\r\nname: a\r\n---\r\n\r\nOne\r\n[a](gone.md)', 'missing gone.md:6'],
  ['![a](没有.png)', 'missing 没有.png:1'],
  ['[a](skill.md)', 'case skill.md:1'],
  ['| a |\n| - |\n| b |\n| [c](gone.md) |', 'missing gone.md:4'],
  ['See [a].\n\n[a]: gone.md', 'missing gone.md:1'],
  ['[a](\n  <the gone.md> "Title")', 'missing the gone.md:1'],
  ['[a](../other/SKILL.md)', 'outside ../other/SKILL.md:1'],
])('%j has %s', ([text, broken]) => {
  expect(check(text)).toEqual([broken]);
});

test('a template’s links are for where it is copied to', () => {
  expect(check('[a](CONTRIBUTING.md)', 'templates/readme.md')).toEqual([]);
});

test('a link starts from its own file', () => {
  expect(check('[a](../SKILL.md) [b](SKILL.md)', 'docs/the guide.md')).toEqual([
    'missing SKILL.md:1',
  ]);
});
