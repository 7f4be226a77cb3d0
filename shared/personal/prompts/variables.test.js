import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fillPrompt, MAX_VARIABLES, variablesOf } from './variables.ts';

test.for([
  ['{{a}} {{ b }} {{a}}', ['a', 'b']],
  ['{{due date}}, {{user.name}}, {{first-name}}', ['due date', 'user.name', 'first-name']],
  ['请总结{{主题}}，{{\u3000读者\u3000}}', ['主题', '读者']],
  ['{{\u00a0pasted\u00a0}}', ['pasted']],
  ['{{caf\u00e9}} {{cafe\u0301}}', ['caf\u00e9']],
  ['${{price}} {{{raw}}}', ['price', 'raw']],
  ['\\{{kept}} {{}} {{ }} {a} {{a\n}} {{"json": 1}} {{#each}}', []],
])('%j has the variables %j', ([content, names]) => {
  expect(variablesOf(content)).toEqual(names);
});

test('only the first variables count', () => {
  const content = Array.from({ length: 99 }, (_, index) => `{{v${index}}}`).join();
  expect(variablesOf(content)).toHaveLength(MAX_VARIABLES);
});

test('a variable with no value stays as it was typed, and an escaped one loses its backslash', () => {
  expect(fillPrompt('{{a}} {{ constructor }} \\{{a}}', new Map([['a', '']]))).toBe(
    ' {{ constructor }} {{a}}',
  );
});

test('a value stays text', async () => {
  const value = fc.oneof(fc.string(), fc.constantFrom('$&', '$1', '{{b}}', '\\{{'));
  await fc.assert(
    fc.property(value, value, (a, b) => {
      expect(fillPrompt('<{{a}}|{{b}}>', new Map(Object.entries({ a, b })))).toBe(`<${a}|${b}>`);
    }),
    { seed: 8 },
  );
});
