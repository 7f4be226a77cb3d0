import { expect, test } from 'vitest';
import { reasonsIn } from '#tests/helpers/checks.js';

const bytes = (start) => Buffer.from(`${start}\0\0\0\0`, 'latin1');
const [ZIP, ELF, PNG] = ['PK\x03\x04', '\x7fELF', '\x89PNG'].map(bytes);

test.for([
  ['a.zip', ZIP, ['archive']],
  ['a.tar.gz', bytes('\x1f\x8b'), ['archive']],
  ['a.tar', bytes(`${'a'.padEnd(257, '\0')}ustar`), ['archive']],
  ['data', ZIP, ['archive']],
  ['bin/tool', ELF, ['program']],
  ['a.exe', bytes('MZ\x90'), ['program']],
  ['a.wasm', bytes('\0asm'), ['program']],
  ['logo.png', ELF, ['disguised']],
  ['notes.md', ZIP, ['disguised']],
  ['logo.png', '#!/bin/sh\nls', ['mismatch']],
  ['a.pdf', PNG, ['mismatch']],
  ['a.txt', Buffer.from('\ufeffHello', 'utf16le'), ['not-text']],
  ['a.docx', ZIP, []],
  ['logo.png', PNG, []],
  ['logo.jpg', PNG, []],
  ['a.pdf', '%PDF-1.4\n', []],
  ['a.md', 'MZ is a postcode. PK too.', []],
  ['a.txt', Buffer.from('café', 'latin1'), []],
  ['empty.png', '', []],
  ['a.ttf', bytes('\0\x01'), []],
])('%s, case %#', ([path, content, reasons]) => {
  expect(reasonsIn({ [path]: content }, 'uninspected')).toEqual(reasons);
});
