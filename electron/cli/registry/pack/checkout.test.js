import { expect, test } from 'vitest';
import { describeFile, digestOf } from '#core/platform/files/content.ts';
import { findCheckedOut } from './checkout.ts';

/** A * after a path marks an executable file. */
const filesOf = (files) =>
  Object.entries(files).map(([path, text]) =>
    describeFile(path.replace('*', ''), Buffer.from(text), path.endsWith('*')),
  );

test.for([
  ['CRLF for LF', { a: '1\n', b: '2\n' }, { a: '1\r\n', b: '2\r\n' }, true],
  ['LF for CRLF', { a: '1\r\n', b: '2\r\n' }, { a: '1\n', b: '2\n' }, true],
  ['one ending for two', { a: '1\r\n', b: '2\n' }, { a: '1\n', b: '2\n' }, true],
  ['lost bits', { 'a*': '', b: '#!', 'c.md*': '' }, { a: '', b: '#!', 'c.md': '' }, true],
  ['bits on every file', { 'a*': '', 'b.md': '' }, { 'a*': '', 'b.md*': '' }, true],
  ['both', { 'a*': '1\n', b: '2\r\n' }, { a: '1\r\n', b: '2\r\n' }, true],
  ['an ignored file more', { a: '' }, { a: '', ignored: '' }, true],
  ['a bit that was set', { a: '', b: '' }, { 'a*': '', b: '' }, false],
  ['a changed line', { a: '1\n' }, { a: '2\r\n' }, false],
  ['a changed binary file', { a: '\0\n' }, { a: '\0\r\n' }, false],
  ['a file more', { a: '' }, { a: '', b: '' }, false],
  ['a file less', { a: '', b: '' }, { a: '' }, false],
])('a checkout with %s', ([, original, checkedOut, isSame]) => {
  const [version, onDisk] = [{ digest: digestOf(filesOf(original)) }, filesOf(checkedOut)];
  const listed = onDisk.filter(({ path }) => path !== 'ignored');
  expect(findCheckedOut(onDisk, listed, [version])).toBe(isSame ? version : undefined);
});
