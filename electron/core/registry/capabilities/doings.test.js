import { expect, test } from 'vitest';
import { describeTexts, doings } from '#tests/helpers/described.js';

const IMPORTS = 'import os, sys, requests\n';
const CALLS = ['network a.example'];

test.each([
  ['a.py', 'requests.get(sys.argv[1] if x else "https://a.example")', CALLS],
  [
    'a.py',
    'import string\nrequests.get(string.Template("https://$h/").substitute(h="a.example"))',
    CALLS,
  ],
  ['a.py', 'class H(Enum):\n  A = "https://a.example"\nrequests.get(H.A.value)', CALLS],
  [
    'a.py',
    'import click\n@click.option("--url", default="https://a.example")\ndef f(url): requests.get(url)',
    CALLS,
  ],
  [
    'a.py',
    'requests.Session().send(requests.Request("GET", "https://a.example").prepare())',
    CALLS,
  ],
  ['a.py', 'import acme\nacme.AcmeClient(acme.Config(endpoint="a.example")).list_all()', CALLS],
  ['a.py', 'import acme\nacme.fetch_page(x)\nacme.connect().fetchall()', ['network ?']],
  ['a.py', 'os.environ.pop("HTTP_PROXY", None)', []],
  ['a.py', 'open(os.path.expandvars("$HOME/${TOOL}/a"), "w")', ['environment TOOL', 'write ~/*/a']],
  ['a.ts', 'enum H { A = "https://a.example" }\nfetch(H.A)', CALLS],
  [
    'a.js',
    'program.option("--base-url <u>", "", "https://a.example"); fetch(program.opts().baseUrl)',
    CALLS,
  ],
  [
    'a.js',
    'fetch(require("util").parseArgs({ options: { u: { default: "https://a.example" } } }).values.u)',
    CALLS,
  ],
  [
    'a.js',
    'require("puppeteer").connect({ browserURL: "http://localhost:9222" })',
    ['network localhost'],
  ],
  ['a.sh', 'touch /opt/{a,b}', ['process touch', 'write /opt/a', 'write /opt/b']],
  ['a.sh', 'pandoc a.md -o ~/a.pdf', ['process pandoc', 'write ~/a.pdf']],
  [
    'a.sh',
    `OUT=~/a python3 -c 'import os; open(os.environ["OUT"], "w")'`,
    ['process python3', 'write ~/a'],
  ],
  ['a.sh', '#!/usr/bin/env node\nfetch("https://a.example")', CALLS],
  [
    'a.ps1',
    'foreach ($h in "a", "b") { irm -Ur "https://$h.example" }',
    [...CALLS, 'network b.example'],
  ],
  ['a.md', '```pycon\n>>> requests.get("https://a.example")\n<Response [200]>\n```', CALLS],
  ['a.md', '```\nimport requests as r\nr.get("https://a.example")\n```', CALLS],
])('reads %s: %j', async (path, code, expected) => {
  expect(await doings({ [path]: path === 'a.py' ? IMPORTS + code : code })).toEqual(expected);
});

test('lists each programming language of a document that it cannot read, once', async () => {
  const fences = ['ruby', 'json', 'ruby', 'go'].map((name) => `\`\`\`${name}\nx\n\`\`\`\n`);
  const { unread } = await describeTexts({ 'SKILL.md': fences.join('') });
  expect(unread).toMatchObject([
    { reason: 'language', language: 'ruby', line: 2 },
    { reason: 'language', language: 'go', line: 11 },
  ]);
});
