import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseSkillMd } from './parse.ts';
import { renameSkillMd } from './rename.ts';

const named = (value) => `---\nname: ${value}\ndescription: old\n---\nname: old\n`;

test.for([
  ['old', 'new', 'new'],
  ["'old'", 'new', "'new'"],
  ['  "old"  # old', 'new', '  "new"  # old'],
  ['\n  old', 'new', '\n  new'],
  ['>-\n  old', 'new', 'new'],
  ['&unused old', 'new', '&unused new'],
  ...['123', 'true', 'no', 'null', '1e3', '2024-01-01'].map((name) => ['old', name, `"${name}"`]),
])('%j renamed to %s is %j', ([before, name, after]) => {
  expect(renameSkillMd(named(before), name)).toBe(named(after));
});

test('refuses where other values would change with the name', () => {
  const text = '---\nname: &n old\ndescription: *n\n---\n';
  expect(() => renameSkillMd(text, 'new')).toThrow('aliases');
});

test('whatever surrounds the name stays as it was', async () => {
  const line = fc.oneof(fc.constantFrom('---', 'name: old', '$&'), fc.string({ unit: 'grapheme' }));
  const parts = fc.record({
    name: fc.stringMatching(/^[a-z0-9]{1,8}(-[a-z0-9]{1,8}){0,3}$/),
    above: fc
      .subarray(['# name: old', 'metadata:', '  name: old', 'license: 😀'])
      .filter((lines) => lines.includes('metadata:') || !lines.includes('  name: old')),
    quote: fc.constantFrom('', '"', "'"),
    ending: fc.constantFrom('\n', '\r\n'),
    body: fc.array(line),
  });
  const property = fc.property(parts, ({ name, above, quote, ending, body }) => {
    const textFor = (value) =>
      ['---', ...above, `name: ${value}`, 'description: old', '---', ...body].join(ending);
    const renamed = renameSkillMd(textFor(`${quote}old${quote}`), name);
    const spellings = quote ? [quote + name + quote] : [name, `"${name}"`];
    expect(spellings.map(textFor)).toContain(renamed);
    expect(parseSkillMd(renamed)).toMatchObject({ name, description: 'old', findings: [] });
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
