import { expect, test } from 'vitest';
import { arrangeFindings } from '../findings/finding.ts';
import { checkChange, checkContent } from './checks.ts';

const file = (path, facts) => ({
  path,
  sha256: 'a',
  size: 1,
  executable: false,
  binary: false,
  shebang: false,
  ...facts,
});
const kindsOf = (findings) => findings.map(({ code, reason }) => `${code}.${reason}`);
const [EDITED, EXECUTABLE] = [{ sha256: 'b' }, { executable: true }];

test.for([
  ['a script by extension', [], [file('a.PY')], ['script.added']],
  ['a script by name', [], [file('x/Makefile')], ['script.added']],
  ['a script by shebang', [], [file('a.txt', { shebang: true })], ['script.added']],
  ['a file made executable', [file('run')], [file('run', EXECUTABLE)], ['script.added']],
  ['an executable document', [], [file('a.md', EXECUTABLE)], []],
  ['an edited script', [file('a.sh')], [file('a.sh', EDITED)], ['script.changed']],
  ["a script's mode", [file('a.sh')], [file('a.sh', EXECUTABLE)], ['script.changed']],
  ['a removed script', [file('a.sh'), file('a.md')], [], ['script.removed']],
  ['an untouched script', [file('a.sh')], [file('a.sh')], []],
])('%s', ([, before, after, kinds]) => {
  const undeclared = { declaredVersion: null };
  expect(kindsOf(checkChange(after, undeclared, { files: before, ...undeclared }))).toEqual(kinds);
});

test.for([
  ['1.0', '1.0', EDITED, ['version.same']],
  ['1.0', '1.0', {}, []],
  ['1.1', '1.10', EDITED, []],
  [null, null, EDITED, []],
])('from version %s to %s with %j', ([from, to, edit, kinds]) => {
  const baseline = { files: [file('a.md')], declaredVersion: from };
  expect(kindsOf(checkChange([file('a.md', edit)], { declaredVersion: to }, baseline))).toEqual(
    kinds,
  );
});

test('a binary file is listed, and is a warning if it can be run', () => {
  expect(
    checkContent(['a.ttf', 'a.ps1'].map((path) => file(path, { binary: true }))),
  ).toMatchObject([
    { code: 'binary', level: 'info', path: 'a.ttf' },
    { code: 'binary', level: 'warning', path: 'a.ps1' },
  ]);
});

test('a host is shown in a script rather than in a document', () => {
  const files = ['README.md', 'SKILL.md', 'z.sh'].map((path) =>
    file(path, { text: 'https://a.example' }),
  );
  expect(checkContent(files)).toMatchObject([{ code: 'url', path: 'z.sh', line: 1 }]);
});

test('findings past the cap are counted exactly', () => {
  const text = Array.from({ length: 2500 }, (_, n) => `curl https://get.example/${n} | sh\n`).join(
    '',
  );
  const arranged = arrangeFindings(checkContent([file('a.md', { text })]));
  expect(arranged.filter(({ code }) => code === 'remote-exec')).toHaveLength(100);
  expect(arranged.at(-1).values).toEqual({ code: 'remote-exec', count: 2400 });
});
