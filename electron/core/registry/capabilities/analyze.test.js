import { expect, test } from 'vitest';
import { describeTexts, doings } from '#tests/helpers/described.js';

const lines = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join('\n');

test('gives each entry its file and line, and knows a script by its shebang', async () => {
  const { capabilities } = await describeTexts({
    'bin/run': '#!/usr/bin/env python3\nimport os\n\nos.remove("a")',
    'SKILL.md': '# A\n\n```js\nfetch("https://a.example")\n```',
  });
  expect(capabilities).toEqual([
    { kind: 'delete', target: 'a', path: 'bin/run', line: 4 },
    {
      kind: 'network',
      target: 'a.example',
      sends: false,
      path: 'SKILL.md',
      line: 4,
      inDocument: true,
    },
  ]);
});

test.each([
  {
    'scripts/lib/__init__.py': 'from .web import get',
    'scripts/lib/web.py': 'import requests\ndef get(url): return requests.get(url)',
    'scripts/settings.py': 'HOST = "a.example"',
    'scripts/run.py': 'import lib\nfrom settings import *\nlib.get("https://" + HOST)',
  },
  {
    'lib/index.ts': 'export * from "./web.js"; export default "https://a.example"',
    'lib/web.ts': 'export const get = (url: string) => fetch(url)',
    'run.ts': 'import base, { get } from "./lib"; get(base)',
  },
  {
    'web.cjs': 'module.exports = { get(url) { return fetch(url) } }',
    'run.cjs': 'require("./web.cjs").get("https://a.example")',
  },
])('follows values through the skill’s own modules: %#', async (texts) => {
  expect(await doings(texts)).toEqual(['network a.example']);
});

test('reads a command line that another file gives, or lists it as unread', async () => {
  const skill = (line) => ({
    'sh.py': 'import os\ndef run(line): os.system(line)',
    'a.py': `from sh import run\nrun("${line}")`,
  });
  expect(await doings(skill('git status'))).toEqual(['process git']);
  expect((await describeTexts(skill('ls | wc'))).unread).toMatchObject([
    { path: 'sh.py', line: 2 },
  ]);
});

test('lists imported packages, but not standard modules or its own', async () => {
  const { capabilities } = await describeTexts({
    'a.py': 'import os.path, yaml, helper\nfrom PIL import Image\nfrom . import b',
    'lib/helper.py': '',
    'a.ts': 'import "fs"; import "./b"; import "@a/b/c"; import type { T } from "types"',
    'requirements.txt': 'PyYAML==6.0.1',
  });
  const imported = capabilities.filter(({ path }) => path.startsWith('a.'));
  expect(imported.map(({ target, pinned, needed }) => [target, pinned, needed])).toEqual([
    ['pyyaml', true, true],
    ['pillow', false, true],
    ['@a/b', false, true],
  ]);
});

test('lists a script in another language as unread', async () => {
  const { unread, understood } = await describeTexts({ 'a.rb': 'puts 1', 'b.py': '', 'c.txt': '' });
  expect(unread).toEqual([{ path: 'a.rb', reason: 'language', language: 'rb' }]);
  expect(understood).toEqual(['b.py']);
});

test.each([
  ['nests deeply', `x = ${'('.repeat(20_000)}1${')'.repeat(20_000)}`],
  ['is long', `# ${'a'.repeat(5_000_000)}`],
  [
    'does far more than it says',
    `import os\nx = "${'a '.repeat(1500)}"\n${lines(500, () => 'os.remove(x)')}`,
  ],
])('lists code that %s as unread', async (_, code) => {
  const { unread } = await describeTexts({ 'a.py': code });
  expect(unread).toMatchObject([{ path: 'a.py', reason: 'too-large' }]);
});

test('still reaches the end of calls that double at each step', async () => {
  const steps = lines(300, (at) => `def f${at + 1}(x): f${at}(x + "a"); f${at}(x + "b")`);
  const code = `import os\ndef f0(x): os.system("id")\n${steps}\nf300("")`;
  expect(await doings({ 'a.py': code })).toEqual(['process id']);
});
