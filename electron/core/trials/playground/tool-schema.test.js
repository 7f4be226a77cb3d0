import { expect, test } from 'vitest';
import { asPlainObjectSchema } from './tool-schema.ts';

const [text, number] = [{ type: 'string' }, { type: 'number' }];
const needing = (properties) => ({ type: 'object', properties, required: Object.keys(properties) });

test.for([
  ['nothing', undefined, { properties: {} }],
  ['a choice further in', needing({ a: { anyOf: [text] } }), needing({ a: { anyOf: [text] } })],
  [
    'allOf',
    { allOf: [needing({ a: text }), needing({ b: number })] },
    needing({ a: text, b: number }),
  ],
  [
    'oneOf',
    { oneOf: [needing({ kind: { const: 1 }, a: text }), needing({ kind: { const: 2 }, b: text })] },
    {
      description: 'Give kind and a, or kind and b.',
      properties: { kind: { anyOf: [{ const: 1 }, { const: 2 }] }, a: text, b: text },
      required: ['kind'],
    },
  ],
  [
    'a choice of what is required',
    { properties: { id: text, url: text }, anyOf: [{ required: ['id'] }, { required: ['url'] }] },
    { description: 'Give id, or url.', properties: { id: text, url: text }, required: [] },
  ],
  [
    'a reference that leads back to itself',
    {
      $ref: '#/$defs/a',
      $defs: { a: { ...needing({ a: text }), allOf: [{ $ref: '#/$defs/a' }] } },
    },
    { ...needing({ a: text }), $defs: expect.any(Object) },
  ],
  [
    'a reference into a branch',
    { allOf: [needing({ a: text }), needing({ b: { $ref: '#/allOf/0/properties/a' } })] },
    {
      ...needing({ a: text, b: { $ref: '#/$defs/allOf_0/properties/a' } }),
      $defs: { allOf_0: needing({ a: text }) },
    },
  ],
  ['nonsense', { anyOf: 3, oneOf: [null, true], not: {} }, { properties: {}, required: [] }],
])('%s', ([, given, plain]) => {
  expect(asPlainObjectSchema(given)).toEqual({ ...plain, type: 'object' });
});
