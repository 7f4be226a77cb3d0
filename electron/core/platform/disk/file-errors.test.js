import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '#tests/helpers/folders.js';
import { explainFileError } from './file-errors.ts';

const thrown = (code, fields) =>
  Object.assign(new Error(code), { code, syscall: 'open', ...fields });

test.for([
  ['EROFS', 'mounted read-only'],
  ['ENOSPC', 'is full'],
  ['EDQUOT', 'quota'],
  ['EBUSY', 'in use by another program'],
  ['EMFILE', 'too many files are open'],
  ['EPERM', 'does not permit'],
  ['ENOLINK', 'the code ENOLINK'],
])('%s is explained, with the folder in which the installer was working', ([code, cause]) => {
  const path = temporaryFolder();
  const error = explainFileError(thrown(code, { path: join(path, '.skilldesk-1-a/new/b') }));
  expect(error).toMatchObject({ details: { path }, message: expect.stringContaining(cause) });
});

test('a refusal names the folder that refuses', () => {
  const path = temporaryFolder();
  const error = explainFileError(thrown('EACCES', { path: join(path, 'a/b') }));
  expect(error).toMatchObject({ code: 'path_denied', details: { path } });
});

test('a name that is too long is called that', () => {
  expect.assertions(1);
  try {
    writeFileSync(join(temporaryFolder(), 'a'.repeat(300)), '');
  } catch (error) {
    expect(explainFileError(error).code).toBe('path_too_long');
  }
});

test('what did not come from a file is left alone', () => {
  expect(explainFileError(thrown('EACCES', { syscall: 'listen' }), 'a')).toBeUndefined();
  expect(explainFileError(new TypeError('A bug'), 'a')).toBeUndefined();
});
