import { expect, test } from 'vitest';
import { reasonsIn } from '#tests/helpers/checks.js';

const bytes = (start) => Buffer.from(`${start}\0\0\0\0`, 'latin1');
const [ZIP, ELF, PNG] = ['PK\x03\x04', '\x7fELF', '\x89PNG'].map(bytes);

test.for([
  ['a.zip', ZIP, ['unopened']],
  ['a.tar.gz', bytes('\x1f\x8b'), ['unopened']],
  ['a.tar', bytes(`${'a'.padEnd(257, '\0')}ustar`), ['unopened']],
  ['data', bytes('7z\xbc\xaf'), ['archive']],
  ['bin/tool', ELF, ['program']],
  ['a.exe', bytes('MZ\x90'), ['program']],
  ['a.wasm', bytes('\0asm'), ['program']],
  ['logo.png', ELF, ['disguised']],
  ['notes.md', ZIP, ['disguised', 'unopened']],
  ['logo.png', '#!/bin/sh\nls', ['mismatch']],
  ['a.pdf', PNG, ['mismatch']],
  ['a.txt', Buffer.from('\xcf\xf0\xe8\xe2\xe5\xf2', 'latin1'), ['not-text']],
  ['.coverage', bytes('SQLite format 3\0CREATE TABLE file (id integer)'), ['unknown']],
  ['a.docx', ZIP, ['unopened']],
  ['logo.png', PNG, []],
  ['logo.jpg', PNG, []],
  ['a.pdf', '%PDF-1.4\n', ['unopened']],
  ['a.md', 'MZ is a postcode. PK too.', []],
  ['a.txt', Buffer.from('café', 'latin1'), []],
  ['empty.png', '', []],
  ['a.ttf', bytes('\0\x01'), []],
])('%s, case %#', ([path, content, reasons]) => {
  expect(reasonsIn({ [path]: content }, 'uninspected')).toEqual(reasons);
});
