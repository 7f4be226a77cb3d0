import { expect, test } from 'vitest';
import { describeTexts, doings } from '#tests/helpers/described.js';

const IMPORTS = 'import os, sys, json, shutil, subprocess, requests\nfrom pathlib import Path\n';

test.each([
  ['import requests as r\nr.get("https://a.example/x")', ['network a.example']],
  ['from requests import post as p\np("https://a.example", json={})', ['network a.example sends']],
  ['from os import *\nsystem("git status")', ['process git']],
  ['H = "a.example"\nrequests.get(f"https://{H}/{x}")', ['network a.example']],
  ['requests.get("https://%s/x" % "a.example")', ['network a.example']],
  ['requests.get("https://{}.{d}".format("a", d="example"))', ['network a.example']],
  ['requests.get(f"https://{x}.a.example/")', ['network *.a.example']],
  ['requests.get(sys.argv[1])', ['network ?']],
  [
    'requests.get(os.environ.get("U", "https://a.example").rstrip("/") + "/v1")',
    ['environment U', 'network a.example'],
  ],
  [
    'p.add_argument("--base-url", default="https://a.example")\nrequests.get(p.parse_args().base_url)',
    ['network a.example'],
  ],
  [
    'if x:\n  u = "https://a.example"\n  requests.get(u)\nelse:\n  u = "https://b.example"\n  requests.post(u, x)',
    ['network a.example', 'network b.example sends'],
  ],
  [
    'import httpx\nwith httpx.Client(base_url="https://a.example") as c:\n  c.post("/x", json=d)',
    ['network a.example sends'],
  ],
  [
    'class C:\n  def __init__(self, base):\n    self.base = base\n    self.s = requests.Session()\n  def get(self, p):\n    return self.s.get(self.base + p)\nC("https://a.example").get("/x")',
    ['network a.example'],
  ],
  [
    'from urllib import request\ndef call(u, body=None):\n  request.urlopen(request.Request(u, data=json.dumps(body).encode() if body else None))\ncall("https://a.example")\ncall("https://b.example", {"a": 1})',
    ['network a.example', 'network b.example sends'],
  ],
  ['def low(u): requests.get(u)\ndef high(): low("https://a.example")', ['network a.example']],
  [
    'from openai import OpenAI\nOpenAI().responses.create(input=x)',
    ['network api.openai.com sends'],
  ],
  [
    'import openai\nopenai.OpenAI(base_url="https://a.example").models.list()',
    ['network a.example'],
  ],
  [
    'import socket\ns = socket.socket()\ns.connect(("a.example", 80))\ns.sendall(x)',
    ['network a.example sends'],
  ],
  ['c = ["pandoc"]\nc += ["-o", x]\nsubprocess.run(c)', ['process pandoc']],
  ['for t in ("jq", "rg"):\n  subprocess.run([t, "--version"])', ['process jq', 'process rg']],
  [
    'subprocess.run([sys.executable, "-m", "pip", "install", "rich"])',
    expect.arrayContaining(['install rich', 'process python']),
  ],
  ['subprocess.run("ls | wc -l", shell=True)', ['process ls', 'process wc']],
  ['os.system(sys.argv[1])', ['dynamic shell', 'process ?']],
  ['getattr(__import__("os"), "system")("id")', ['process id']],
  ['os.environ["MY_API_KEY"]', ['credentials MY_API_KEY', 'environment MY_API_KEY']],
  ['(Path.home() / ".aws" / "credentials").read_text()', ['credentials ~/.aws']],
  ['open(os.path.join(os.path.expanduser("~"), ".cache", "x"), "a")', ['write ~/.cache/x']],
  ['import tempfile\nshutil.rmtree(tempfile.mkdtemp())', ['delete /tmp/*', 'write /tmp/*']],
  ['open(somewhere(), "w")', ['write ?']],
  ['Path(sys.argv[1]).unlink()', ['delete ?']],
  [
    'import asyncio\nasyncio.to_thread(requests.post, "https://a.example", json=d)',
    ['network a.example sends'],
  ],
  [
    'class A(requests.Session):\n  def go(self): self.get("https://a.example")',
    ['network a.example'],
  ],
  ['def go(client, u): client.post(u, json={})', ['network ? sends']],
  [
    'from urllib.parse import urlparse\nrequests.get("https://" + urlparse("https://a.example/x").netloc)',
    ['network a.example'],
  ],
  ['eval(input())', ['dynamic eval']],
  ['env = os.environ.copy()\nenv["LD_PRELOAD"] = x', ['dynamic LD_PRELOAD']],
])('reads %j', async (code, expected) => {
  expect(await doings({ 'a.py': IMPORTS + code })).toEqual(expected);
});

test.each([
  '# requests.get("https://a.example")\n"""os.system("rm -rf /")"""',
  'print("Run curl https://a.example")',
  'settings = {"a": 1}\nsettings.get("https://a.example")',
  'def eval(x): return x\neval(y)',
  'import re, ast\nre.compile(x)\nast.literal_eval(x)\nmodel.eval()',
  'open("out/report.md", "w")\nopen(sys.argv[1], "w")\nopen("/dev/null", "w")',
  '(Path(__file__).parent.parent / "x").write_text(y)',
  'open("/etc/hosts").read()\n(Path.home() / ".ssh/id_rsa.pub").read_text()',
  'import click\n@click.command()\ndef main(out): Path(out).write_text("")\nmain()',
  'items = [1]\nitems.remove(1)\n"/a".replace("/a", "/b")\nframe.rename({"a": "b"})',
  'env = {k: v for k, v in os.environ.items() if k != "DEBUG"}',
])('finds nothing in %j', async (code) => {
  expect(await doings({ 'a.py': IMPORTS + code })).toEqual([]);
});

test.each([
  ['x = 1\ndef f(:\n  pass', 2],
  ['x = 1\nprint "old"', 2],
  ['def f():\n    a = 1\n      b = 2', 3],
  ['x = 1\ndef f():\n', 2],
])('warns of the syntax error in %j', async (code, line) => {
  const { findings, unread, understood } = await describeTexts({ 'a.py': code });
  expect(findings).toMatchObject([{ code: 'syntax', level: 'warning', path: 'a.py', line }]);
  expect(unread).toMatchObject([{ path: 'a.py', reason: 'syntax' }]);
  expect(understood).toEqual([]);
});

test.each([
  '',
  '\ufeffif a:\r\n\tb = 1; c = 2\r\n\td = 3\r\n',
  'x = 1 + \\\n    2\nif x: y = 1\n',
  'match x:\n    case [a, *b] if a:\n        pass\n',
  'type A[T] = list[T]\nprint(f"{x!r:>{w}} {d["k"]}")',
])('understands %j', async (code) => {
  expect(await describeTexts({ 'a.py': code })).toMatchObject({
    findings: [],
    understood: ['a.py'],
  });
});
