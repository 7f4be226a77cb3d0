import { expect, test } from 'vitest';
import { LongInteger, parseExactly, rounded } from './long-integers.ts';

test.for([
  '9007199254740993',
  '{"id":9007199254740993,"less":-12345678901234567890123456789}',
  '[9007199254740991,9007199254740992,1.5,null]',
  '{"text":"a \\",12345678901234567890 b\\\\","id":12345678901234567890}',
  '{"fraction":0.1234567890123456,"__proto__":[18446744073709551615]}',
])('%s is written as it was read', (text) => {
  expect(JSON.stringify(parseExactly(text))).toBe(text);
});

test('only a number that would be rounded is kept as digits', () => {
  const value = parseExactly('[\n  9007199254740993, 9007199254740991, "9007199254740993", 1e21]');
  expect(value).toStrictEqual([
    new LongInteger('9007199254740993'),
    9007199254740991,
    '9007199254740993',
    1e21,
  ]);
  expect(rounded(value)[0]).toBe(2 ** 53);
});

test.for(['[012345678901234567890]', '{12345678901234567890:1,"a":12345678901234567890}'])(
  '%s is still not JSON',
  (text) => expect(() => parseExactly(text)).toThrow(SyntaxError),
);
