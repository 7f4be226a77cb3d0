import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { restoreEndings, withoutEndings } from './endings.ts';

test.for([
  ['a\r\nb', 'a\nnew\nb\n', 'a\r\nnew\r\nb\r\n'],
  ['\uFEFFa', 'a\nb', '\uFEFFa\nb'],
  ['a\nb\r\nc\n', 'a\nB\nc\n', 'a\nB\r\nc\n'],
  ['a\nb\r\nc\n', 'new\nb\n', 'new\nb\r\n'],
])('%j edited to %j is stored as %j', ([original, edited, stored]) => {
  expect(restoreEndings(original, edited)).toBe(stored);
});

test('text that was not edited comes back whole', async () => {
  const text = fc.string({ unit: fc.constantFrom('a', '\n', '\r', '\uFEFF', '\u2028') });
  const property = fc.property(text, (original) => {
    expect(restoreEndings(original, withoutEndings(original))).toBe(original);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test('lines that were not touched keep their endings, whatever is done around them', async () => {
  const line = fc.record({
    ending: fc.constantFrom('\n', '\r\n', '\r'),
    fate: fc.constantFrom('kept', 'deleted', 'changed', 'followed'),
  });
  const property = fc.property(fc.array(line), (lines) => {
    const original = lines.map(({ ending }, index) => `<${index}>${ending}`).join('');
    const edits = (text) => ({ kept: text, deleted: '', changed: 'x\n', followed: `${text}y\n` });
    const edited = lines.map(({ fate }, index) => edits(`<${index}>\n`)[fate]).join('');

    const stored = restoreEndings(original, edited);
    expect(withoutEndings(stored)).toBe(edited);
    for (const [, index, ending] of stored.matchAll(/<(\d+)>(\s+)/g)) {
      expect(ending).toBe(lines[index].ending);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
