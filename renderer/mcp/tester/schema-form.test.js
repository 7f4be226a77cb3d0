import { expect, test } from 'vitest';
import { parseExactly } from '#shared/platform/long-integers.ts';
import { fieldOf, fits, initialValue, membersOf, numberIn, withoutEmpty } from './schema-form.ts';

const object = (properties, required) => ({ type: 'object', properties, required });
const [text, number] = [{ type: 'string' }, { type: 'number' }];

test.for([
  [{ type: ['string', 'null'] }, 'text', []],
  [{ anyOf: [{ type: 'integer' }, { type: 'null' }] }, 'integer', []],
  [{ type: 'boolean' }, 'choice', ['true', 'false']],
  [{ enum: ['a', 2], enumNames: ['Ay'] }, 'choice', ['Ay', '2']],
  [{ oneOf: [{ const: 1, title: 'One' }, { const: 2 }] }, 'choice', ['One', '2']],
  [{ allOf: [{ $ref: '#/$defs/a~1b' }], $defs: { 'a/b': object({}) } }, 'group', []],
  [{ anyOf: [text, number] }, 'json', []],
  [{ type: 'object' }, 'json', []],
  [{ $ref: '#' }, 'json', []],
  [{ $ref: 'https://example.com/schema' }, 'json', []],
  [true, 'json', []],
])('%j is a field of the kind %s', ([schema, kind, labels]) => {
  const field = fieldOf(schema);
  expect([field.kind, field.options.map(({ label }) => label)]).toEqual([kind, labels]);
});

test('a form starts with the defaults, and opens only the groups that are required', () => {
  const place = object({ city: { ...text, default: 'Oslo' } });
  const schema = object(
    {
      from: place,
      to: place,
      stops: { type: 'array' },
      fast: { type: 'boolean', default: false },
      note: { default: null },
    },
    ['from', 'stops'],
  );
  expect(initialValue(fieldOf(schema), true)).toEqual({
    from: { city: 'Oslo' },
    stops: [],
    fast: false,
  });
});

test('a schema that requires itself many times over gives a small form', () => {
  const schema = object({ a: { $ref: '#' }, b: { $ref: '#' } }, ['a', 'b']);
  expect(JSON.stringify(initialValue(fieldOf(schema), true)).length).toBeLessThan(500);
});

test('empty optional fields are left out, while zero, false and required ones stay', () => {
  const list = { type: 'array', items: object({ note: text, size: number }) };
  const schema = object(
    {
      note: text,
      size: number,
      on: { type: 'boolean' },
      more: object({ note: text }),
      tags: list,
      rows: list,
      needed: list,
      free: {},
    },
    ['needed'],
  );
  const typed = {
    note: '',
    size: 0,
    on: false,
    more: { note: '' },
    tags: [],
    rows: [{ note: '', size: 1 }, undefined],
    needed: [],
    free: {},
  };
  expect(withoutEmpty(fieldOf(schema), typed)).toStrictEqual({
    size: 0,
    on: false,
    rows: [{ size: 1 }],
    needed: [],
    free: {},
  });
});

test('a value that the schema does not name is shown, and an inherited one is not', () => {
  const members = membersOf(fieldOf(object({ constructor: text })), { extra: 1 });
  expect(members.map(({ name, value }) => [name, value])).toEqual([
    ['constructor', undefined],
    ['extra', 1],
  ]);
});

test('a long whole number fits a field, as a default, a choice or typed text', () => {
  const id = '1234567890123456789';
  const [number, choice] = [
    `{"type":"integer","default":${id}}`,
    `{"enum":[${id}],"default":${id}}`,
  ]
    .map(parseExactly)
    .map((schema) => fieldOf(schema));
  expect([number, choice].map((field) => fits(field, initialValue(field)))).toEqual([true, true]);
  expect(choice.options[0].label).toBe(id);
  expect(JSON.stringify([id, `-0${id}.0`, '007', '1.5', '1e3'].map(numberIn))).toBe(
    `[${id},-${id},7,1.5,1000]`,
  );
});
