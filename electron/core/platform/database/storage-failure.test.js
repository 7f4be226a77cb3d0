import { tmpdir } from 'node:os';
import { expect, test } from 'vitest';
import { asFailure } from './storage-failure.ts';

test.for([
  [{ code: 'EACCES', syscall: 'open', path: tmpdir() }, 'path_denied'],
  [{ code: 'EROFS', syscall: 'open', path: tmpdir() }, 'path_on_read_only_disk'],
  [{ code: 'SQLITE_READONLY' }, 'disk_read_only'],
])('the refusal %o is told as %s', ([facts, code]) => {
  expect(asFailure(Object.assign(new Error('Refused'), facts)).code).toBe(code);
});
