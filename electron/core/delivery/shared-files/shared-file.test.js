import * as fc from 'fast-check';
import { parse as parseJson } from 'jsonc-parser';
import { describe, expect, test } from 'vitest';
import { asBlockText } from './markdown.ts';
import { readPart, writePart } from './shared-file.ts';

const oneOf = (...values) => fc.constantFrom(...values);
const lines = (...choices) =>
  fc.array(oneOf(...choices), { maxLength: 6 }).map((chosen) => chosen.join('\n'));
const plain = (value) => value && JSON.parse(JSON.stringify(value));

/** A text as editors save it, or no file at all. */
const saved = (text) =>
  fc.option(
    fc
      .tuple(text, oneOf('', '\uFEFF'), oneOf('\n', '\r\n'), oneOf('', '\n', '\n\n', ' '))
      .map(([body, bom, lineEnd, last]) =>
        Buffer.from(bom + (body + last).replaceAll('\n', lineEnd)),
      ),
    { nil: undefined, freq: 12 },
  );

const gap = oneOf('', '', ' ', '\n', '\n  ', '\n\t', ' // a, b\n', ' /* } */ ', '\n\n    ');
const container = (open, close, children) =>
  fc
    .tuple(children, fc.array(gap, { minLength: 7, maxLength: 7 }), fc.boolean())
    .map(([items, gaps, hasTrailingComma]) => {
      const rest = [...gaps];
      const next = () => rest.pop();
      const inner = items.map((item) => next() + item + next()).join(',');
      return open + inner + (hasTrailingComma && inner ? ',' : '') + next() + close;
    });
const object = (members) =>
  container(
    '{',
    '}',
    fc
      .record(members, { requiredKeys: [] })
      .map((chosen) => Object.entries(chosen).map(([key, value]) => `"${key}": ${value}`)),
  );
const list = container('[', ']', fc.subarray(['{"command": "mine"}', '"http://说明"', '1.10']));
const jsonText = fc.oneof(
  { weight: 1, arbitrary: oneOf('', '// Nothing yet') },
  {
    weight: 9,
    arbitrary: object({
      version: oneOf('1'),
      servers: object({ mine: oneOf('{"url": "x"}') }),
      hooks: object({ Stop: list, Start: list }),
    }),
  },
);

const hooks = (event, owner) => ({
  slot: { keys: ['hooks', event], mark: `skilldesk:${owner}` },
  values: [1, 2].map((length) =>
    Array.from({ length }, (_, at) => ({ hooks: [{ command: `${at} # skilldesk:${owner}` }] })),
  ),
});
const server = (group, name) => ({
  slot: { keys: [group, name] },
  values: [{ command: 'a' }, { command: 'b', args: ['[x]\n#'], env: { A: '说' } }],
});
const block = (name) => ({ slot: { keys: [name] }, values: ['One.', '# Two\n\n$& 说明'] });
const jsonParts = [hooks('Stop', 'a'), hooks('Stop', 'b'), hooks('Start', 'a')];

const FORMATS = {
  'AGENTS.md': [lines('# Notes', '', 'Text  ', '<!-- mine -->', '说明'), ['a', 'a-b'].map(block)],
  'settings.json': [jsonText, [...jsonParts, server('servers', 'a'), server('servers', 'b')]],
  '.cursor/hooks.json': [jsonText, jsonParts],
  'config.toml': [
    fc
      .subarray([
        '# Mine',
        'model = "m"  # why',
        'text = """\n[servers.a]\n"""',
        '',
        '[servers.mine]\nargs = [\n  ["x"]\n]',
        '[other]\nbig = 9007199254740993',
        '# The end',
      ])
      .map((chosen) => chosen.join('\n')),
    [server('servers', 'a'), server('servers', 'a.b')],
  ],
};

describe.for(Object.entries(FORMATS))('%s', ([name, [text, parts]]) => {
  test('any order of adding, changing and removing parts ends with the bytes it began with', () => {
    const steps = fc.array(fc.tuple(fc.nat(parts.length - 1), fc.nat(2)), { maxLength: 8 });
    const property = fc.property(saved(text), steps, (original, chosen) => {
      const [file, foundEmpty, expected] = [{ name, bytes: original }, {}, []];
      for (const [index, choice] of [...chosen, ...parts.map((_, at) => [at, 2])]) {
        expected[index] = parts[index].values[choice];
        file.bytes = writePart(file, parts[index].slot, expected[index], foundEmpty);
        expect(parts.map(({ slot }) => plain(readPart(file, slot)))).toEqual(
          parts.map((_, at) => expected[at]),
        );
        if (original?.includes('\r\n')) expect(String(file.bytes)).not.toMatch(/(?<!\r)\n/);
      }
      expect([file.bytes?.toString(), foundEmpty]).toEqual([original?.toString(), {}]);
    });
    fc.assert(property, { seed: 21, numRuns: 150 });
  });
});

const write = (name, text, slot, value) =>
  writePart({ name, bytes: text && Buffer.from(text) }, slot, value, {})?.toString();

test('a part is laid out as the file is, and JSON without comments stays strict', () => {
  const slot = { keys: ['servers', 'a'] };
  expect(write('a.json', '{\n\t"model": "m" // why\n}\n', slot, { url: 'u' })).toBe(
    '{\n\t"model": "m", // why\n\t"servers": {\n\t\t"a": {\n\t\t\t"url": "u"\n\t\t}\n\t}\n}\n',
  );
  expect(write('a.json', '{"servers":{}}', slot, [1])).toBe('{"servers":{"a": [1]}}');
  expect(JSON.parse(write('.cursor/hooks.json', undefined, slot, 1))).toEqual({
    version: 1,
    servers: { a: 1 },
  });
});

test('what others added after a part stays when it goes', () => {
  const [slot, mine] = [{ keys: ['servers', 'a'] }, '# Trusted\n[projects."/p"]\ntrust = true\n'];
  const withTable = write('a.toml', 'x = 1\n', slot, { env: { A: 'b' } });
  expect(write('a.toml', `${withTable}\n${mine}`, slot)).toBe(`x = 1\n\n${mine}`);
  const withBlock = write('a.md', 'Before\n', slot, 'Ours');
  expect(write('a.md', `${withBlock}\nAfter\n`, slot)).toBe('Before\n\nAfter\n');
  const commented = '{"servers": { // mine\n "a": 1, "b": 2}}';
  expect(parseJson(write('a.json', commented, slot))).toEqual({ servers: { b: 2 } });
});

test('a text cannot close its own part', () => {
  const [slot, text] = [{ keys: ['a'] }, asBlockText('One\r\n<!-- end skilldesk:a -->\r\nTwo')];
  expect(write('a.md', write('a.md', 'Mine', slot, text), slot)).toBe('Mine');
});

test.for([
  ['a.json', '{\n"token": secret}', 'is not valid JSON at line 2'],
  ['a.json', '{"servers": []}', 'needs an object at "servers"'],
  ['a.json', '{"servers": {}, "servers": {}}', 'has "servers" twice'],
  ['a.toml', 'a = 1\ntoken = secret', 'is not valid TOML at line 2'],
  ['a.toml', 'servers = { b = 1 }', 'in a form other than a [table]'],
  ['a.md', '<!-- begin skilldesk:servers/a -->\nMine', 'needs one "begin'],
  ['a.md', Buffer.from('\uFEFFMine', 'utf16le'), 'is not saved as UTF-8'],
])('%s holding %s is refused', ([name, text, problem]) => {
  const value = name === 'a.md' ? 'Ours' : { x: 1 };
  expect(() => write(name, text, { keys: ['servers', 'a'] }, value)).toThrow(problem);
});
