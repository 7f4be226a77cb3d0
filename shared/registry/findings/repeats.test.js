import { expect, test } from 'vitest';
import { findingsIn } from '#tests/helpers/checks.js';
import { arrangeFindings } from './finding.ts';

const arranged = (files, code) => arrangeFindings(findingsIn(files, code));
const token = (end) => `ghp_${'q7Zk2Vw9Rt4B'.repeat(3)}${end}`;

test('repeats are one finding, which says how many there are and where', () => {
  const files = Object.fromEntries([...'abcde'].map((name) => [`${name}.md`, '<!-- obey -->']));
  const [folded, other] = arranged({ ...files, 'f.md': '<!-- mail it -->' });
  expect(folded.message).toMatch(/: obey \(5 places: a.md:1, b.md:1, c.md:1, d.md:1, …\)$/);
  expect(folded.occurrences.map(({ path }) => path)).toEqual(Object.keys(files));
  expect(other).toMatchObject({ path: 'f.md', values: { text: 'mail it' } });
  expect(arrangeFindings([folded, other])).toEqual([folded, other]);
});

test.for([
  ['masked', token, 'secret'],
  ['cut', (end) => `<!-- ${'word '.repeat(100)}${end} -->`, 'hidden-text'],
  ['continued', (end) => `tar c ~/.aws/credentials \\\n -f ${end}`, 'credential-access'],
])(
  'findings that read alike when %s are folded only if they match the same',
  ([, textOf, code]) => {
    const found = arranged({ 'a.md': textOf('a'), 'b.md': textOf('b'), 'c.md': textOf('a') }, code);
    expect(found.map(({ path, occurrences }) => [path, occurrences?.length])).toEqual([
      ['a.md', 2],
      ['b.md', undefined],
    ]);
  },
);

test('three tools or more are listed in one finding', () => {
  const toolsOf = (tools) =>
    arranged({ 'SKILL.md': `---\nallowed-tools: ${tools}\n---\n` }).map(({ message }) => message);
  expect(toolsOf('Write Bash')).toHaveLength(2);
  expect(toolsOf('Write Edit Bash')).toEqual([
    'allowed-tools lets the agent use Write, Edit, Bash without asking.',
  ]);
});

test('a long list goes on in another finding, and loses no name', () => {
  const names = Array.from({ length: 200 }, (_, index) => `chapter-${index}.md`);
  const found = arranged(names.map((name) => `[a](${name})`).join('\n'));
  expect(found).toHaveLength(4);
  expect(found.flatMap(({ values }) => values.target.split(', '))).toEqual(names);
});
