import { expect, test } from 'vitest';
import { repairSkillMd } from './repair.ts';

const described = (value) => `---\nname: a\ndescription: ${value}\n---\nNote: keep: this\n`;

test.for([
  ['Use when: asked', '"Use when: asked"'],
  ['Use for:', '"Use for:"'],
  ['Use when: "x" in C:\\dir  ', '"Use when: \\"x\\" in C:\\\\dir"  '],
  ['Use when: asked,\n  or told', '"Use when: asked,\n  or told"'],
  ['Use when: issue #1 is open', '"Use when: issue #1 is open"'],
])('quotes %j', ([value, quoted]) => {
  for (const ending of ['\n', '\r\n']) {
    expect(repairSkillMd(described(value).replaceAll('\n', ending))).toMatchObject({
      text: described(quoted).replaceAll('\n', ending),
      repairs: [{ reason: 'colon', line: 3, values: { key: 'description' } }],
    });
  }
});

test.for([
  'See https://example.com',
  '"Use when: asked"',
  '|\n  Use when: a: b',
  'Text\n  version: 1',
  'Use when: x\nbroken: [',
])('leaves %j alone', (value) => {
  expect(repairSkillMd(described(value))).toEqual({ text: described(value), repairs: [] });
});

test('does not touch a block of text while it quotes another value', () => {
  const withHint = (hint) => described(`|\n  Example: run: this\nargument-hint: ${hint}`);
  expect(repairSkillMd(withHint('file: path')).text).toBe(withHint('"file: path"'));
});

test('removes a byte order mark, at the start only', () => {
  expect(repairSkillMd(`\uFEFF${described('b')}\uFEFF`)).toMatchObject({
    text: `${described('b')}\uFEFF`,
    repairs: [{ reason: 'bom' }],
  });
});
