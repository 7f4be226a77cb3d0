import { expect, test } from 'vitest';
import { describeTexts, doings } from '#tests/helpers/described.js';

const IMPORTS = `import fs from 'node:fs'; import * as path from 'path'; import os from 'os';\n`;

test.each([
  ['const B = "https://a.example"; fetch(`${B}/x/${id}`)', ['network a.example']],
  [
    'fetch(new URL("/x", "https://a.example"), { method: "POST", body })',
    ['network a.example sends'],
  ],
  [
    'const { U = "https://a.example" } = process.env; fetch(U)',
    ['environment U', 'network a.example'],
  ],
  ['fetch(process.env.U ?? "https://a.example")', ['environment U', 'network a.example']],
  [
    'const all = ["https://a.example", "https://b.example"]; for (let i = 0; i < 2; i += 1) fetch(all[i])',
    ['network a.example', 'network b.example'],
  ],
  [
    'import axios from "axios"; axios.create({ baseURL: "https://a.example" }).post("/x", d)',
    ['network a.example sends'],
  ],
  [
    'const r = require("https").request({ hostname: "a.example" }); r.write(d)',
    ['network a.example sends'],
  ],
  ['const r = require("https").request("https://a.example"); r.end()', ['network a.example']],
  [
    'import Sdk from "@anthropic-ai/sdk"; new Sdk().messages.create({})',
    ['network api.anthropic.com sends'],
  ],
  [
    'go({ url: "https://a.example" }); function go({ url, ...rest }) { fetch(url, rest) }',
    ['network a.example'],
  ],
  [
    'class A { constructor(u) { this.u = u } go() { fetch(this.u) } }\nclass B extends A { constructor() { super("https://a.example") } }\nnew B().go()',
    ['network a.example'],
  ],
  [
    'const { execFile: e } = require("child_process"); require("util").promisify(e)("jq", ["."])',
    ['process jq'],
  ],
  [
    'import { execSync } from "node:child_process"; execSync(`ls ${x}`)',
    ['dynamic shell', 'process ls'],
  ],
  ['fs.promises.writeFile(path.join(os.homedir(), ".x", "y"), d)', ['write ~/.x/y']],
  ['fs.readFileSync(`${process.env.HOME}/.ssh/id_rsa`)', ['credentials ~/.ssh']],
  ['import { rm } from "fs/promises"; await rm("dist")', ['delete dist']],
  ['new Function("a", body)', ['dynamic Function']],
  ['await import(name)', ['dynamic import']],
])('reads %j', async (code, expected) => {
  expect(await doings({ 'a.mjs': IMPORTS + code })).toEqual(expected);
  expect(await doings({ 'a.ts': IMPORTS + code })).toEqual(expected);
});

test.each([
  '// fetch("https://a.example")\nconsole.log("eval(x)")',
  '/a/.exec(text); pattern.exec(text)',
  'function fetch() {} fetch("https://a.example")',
  'new Map().get("https://a.example")',
  'fs.writeFileSync(path.join(__dirname, "..", "out.json"), d); fs.mkdirSync(process.argv[2])',
  'page.goto("file:///x.html")',
])('finds nothing in %j', async (code) => {
  expect(await doings({ 'a.js': IMPORTS + code })).toEqual([]);
});

test('reads through TypeScript’s types', async () => {
  const code = `class Api { constructor(private base: string = 'https://a.example') {}
    get<T>(path?: string): Promise<T> { return fetch((this.base as string) + path!) } }`;
  expect(await doings({ 'a.ts': code })).toEqual(['network a.example']);
});

test.each([
  ['a.js', 'const = 1;', ['syntax']],
  ['a.ts', 'function f(a: string) {', ['syntax']],
  ['a.ts', 'interface A {\n  a: string\n  abstract: string\n}', []],
  ['a.tsx', 'const a = <b c={d as string} />;', []],
  ['a.jsx', '#target illustrator\nvar a = 1;', []],
  ['templates/a.js', 'const {{name}} = 1;', []],
])('warns only of a sure syntax error: %s %j', async (path, code, codes) => {
  const { findings } = await describeTexts({ [path]: code });
  expect(findings.map(({ code }) => code)).toEqual(codes);
});
