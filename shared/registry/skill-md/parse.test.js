import { expect, test } from 'vitest';
import { parseSkillMd } from './parse.ts';

const framed = (yaml) => `---\n${yaml}\n---\nBody\n`;

test.for([
  ['CRLF', '---\r\nname: a\r\ndescription: b\r\n---\r\n', {}],
  ['no body or last line break', '---\nname: a\ndescription: b\n---', {}],
  ['spaces after the fences', '--- \nname: a \ndescription: b\n---\t\n', {}],
  ['a rule in the body', `${framed('name: a\ndescription: b')}---\nname: c\n---\n`, {}],
  ['quotes and comments', framed(`# Note\n"name": 'a' # id\ndescription: "b"`), {}],
  ['a block', framed('name: a\ndescription: |\n  b\n  ---\n  c'), { description: 'b\n---\nc' }],
  ['an alias', framed('name: &n a\ndescription: *n'), { description: 'a' }],
  [
    'numbers',
    framed('name: 007\ndescription: b\nversion: 1.10'),
    { name: '007', declaredVersion: '1.10' },
  ],
  [
    'both versions',
    framed('name: a\ndescription: b\nmetadata: {version: 2}\nversion: 1'),
    { declaredVersion: '1' },
  ],
])('reads %s', ([, text, facts]) => {
  expect(parseSkillMd(text)).toMatchObject({ name: 'a', description: 'b', findings: [], ...facts });
});

test.for([
  ['', 'no-frontmatter', 1],
  ['# Title\n', 'no-frontmatter', 1],
  [`\n${framed('name: a')}`, 'frontmatter-not-first', 1],
  ['---\rname: a\r---\r', 'carriage-returns', 1],
  ['---\nname: a\n', 'frontmatter-unclosed', 1],
  ['---\n---\n', 'frontmatter-not-map', 1],
  [framed('- a'), 'frontmatter-not-map', 1],
  [framed('name：a\ndescription：b'), 'frontmatter-separator', 2],
  [framed('name: a\ndescription：写周报'), 'frontmatter-separator', 3],
  [framed('name:\u00a0a\ndescription: b'), 'frontmatter-separator', 2],
  [framed('name: a\ndescription:b\nlicense: MIT'), 'frontmatter-separator', 3],
  [framed('name: a\ndescription: See\nhttps://example.com'), 'frontmatter-yaml', 4],
  [framed('name: a\nname: b'), 'frontmatter-repeated', 3],
  [framed('metadata:\n  a: 1\n  "a": 2'), 'frontmatter-repeated', 4],
  [framed('name: a\ndescription: *bold*'), 'frontmatter-alias', 3],
  [framed('metadata:\n\tauthor: me'), 'frontmatter-tab', 3],
  [framed('description: One\ntwo three\nname: a'), 'frontmatter-no-key', 3],
  [framed('name: a\ndescription: One\n第二行'), 'frontmatter-no-key', 4],
  [framed('description: b'), 'field-missing', 2],
  [framed('name: a\ndescription: " "'), 'field-missing', 3],
  [framed('name: a\ndescription: [b]'), 'field-not-text', 3],
  [framed('description: b\nname: a--b'), 'name-invalid', 3],
])('%j is invalid: %s', ([text, reason, line]) => {
  expect(parseSkillMd(text).findings).toMatchObject([
    { level: 'error', reason, path: 'SKILL.md', line },
  ]);
});

test.for([
  ['Release Notes', 'release-notes'],
  ['releaseNotes', 'release-notes'],
  ['_café_menu_', 'cafe-menu'],
  ['周报', 'my-skill'],
  [`${'a'.repeat(63)} b`, 'a'.repeat(63)],
])('for the name %s, suggests %s', ([name, suggestion]) => {
  const { findings } = parseSkillMd(framed(`name: ${name}\ndescription: b`));
  expect(findings).toMatchObject([{ values: { suggestion } }]);
});

test.for(['[Beta] Writes notes', '"Notes" for all', '`git log` as notes'])(
  '%s is told to take quotes',
  (description) => {
    expect(parseSkillMd(framed(`name: a\ndescription: ${description}`)).findings).toMatchObject([
      { line: 3, message: expect.stringContaining('put all of it in quotes') },
    ]);
  },
);

test.for([
  [99, ['unknown-key']],
  [100, ['frontmatter-too-deep']],
  [20_000, ['frontmatter-too-deep']],
])('lists nested %i deep under a key', ([depth, reasons]) => {
  for (const value of [
    `\n${'- '.repeat(depth)}x\nlicense: MIT`,
    ' ' + '['.repeat(depth) + ']'.repeat(depth),
  ]) {
    const { findings } = parseSkillMd(framed(`name: a\ndescription: b\ndeep:${value}`));
    expect(findings.map(({ reason }) => reason)).toEqual(reasons);
  }
});
