import { expect, test } from 'vitest';
import { withoutConversions } from './git-attributes.ts';

const FILES = { 'a/run.bat': 'one\r\n', 'a/run.sh': 'one\n', 'a/id.c': '$Id$', 'b.cmd': 'one\n' };

test.for([
  ['* text=auto\n*.sh eol=lf', true],
  ['*.bat text eol=crlf\r\n*.cmd eol=crlf', true],
  ['*.psd filter=lfs -text\n*.sh ident\n# * eol=crlf', true],
  ['  *.sh text eol=crlf', false],
  ['* text !eol', false],
  ['*.c ident', false],
  ['run.* working-tree-encoding=UTF-16', false],
  ['"run.sh" filter=lfs', false],
])('a .gitattributes of %j is served: %s', ([rules, isServed]) => {
  const files = Object.entries({ ...FILES, 'a/.gitattributes': rules }).map(([path, text]) => ({
    path,
    bytes: Buffer.from(text),
  }));
  expect(withoutConversions(files)).toEqual(isServed ? files : files.slice(0, -1));
});
