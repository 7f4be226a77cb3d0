import { expect, test } from 'vitest';
import { resolveLink } from './links.ts';

test.for([
  ['SKILL.md', 'references/style.md', 'references/style.md'],
  ['SKILL.md', './a.md#part', 'a.md'],
  ['SKILL.md', 'the%20guide.md?plain=1', 'the guide.md'],
  ['SKILL.md', '100%.md', '100%.md'],
  ['文档 #1/a.md', '../SKILL.md', 'SKILL.md'],
  ['文档 #1/a.md', '图.png', '文档 #1/图.png'],
  ['SKILL.md', '../other/SKILL.md', null],
  ['SKILL.md', 'https://example.com/a.md', undefined],
  ['SKILL.md', 'mailto:a@example.com', undefined],
  ['SKILL.md', '/etc/hosts', undefined],
  ['SKILL.md', '#part', undefined],
])('from %s, %s leads to %s', ([from, target, path]) => {
  expect(resolveLink(from, target)).toBe(path);
});
