import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { rawZip } from '#tests/helpers/raw-zip.js';
import { readZipLayout } from './zip-layout.ts';

const link = (path, target) => [path, target, { mode: 0o120777 }];
const MAIN = ['a/SKILL.md'];
const told = (findings) =>
  findings.map(({ code, reason, values }) => `${code}.${reason} ${values.path}`);

/** For each skill, its files and then its findings. */
async function layoutOf(entries) {
  const { folders } = await readZipLayout(rawZip(entries));
  return folders.map((one) => [...one.entries.map(({ path }) => path), ...told(one.skipped)]);
}

test.for([
  ['a file', [link('a/x', '../ref'), ['ref']], 'x', 'repaired.link x'],
  [
    'a chain',
    [link('a/x', '../b/y'), link('b', 'c/d'), link('c/d/y', '../ref'), ['c/ref']],
    'x',
    'repaired.link x',
  ],
  [
    'a folder',
    [link('a/x', '../lib/'), ['lib/one'], ['lib2'], ['lib/.git/config']],
    'x/one',
    'repaired.link x',
  ],
  ['nothing', [link('a/x', 'gone')], 'skipped.link-target x'],
  ['itself', [link('a/x', 'x')], 'skipped.link-loop x'],
  [
    'a folder above it',
    [link('a/x', '..'), link('a/y', '.')],
    'skipped.link-loop x',
    'skipped.link-loop y',
  ],
  [
    'a folder that leads back',
    [link('a/x', '../b'), link('b/y', '../a')],
    'repaired.link x',
    'skipped.link-loop x/y',
  ],
  [
    'the outside',
    [link('a/x', '../../ref'), link('a/y', '/ref'), ['ref']],
    'skipped.link x',
    'skipped.link y',
  ],
  ['.git', [link('a/x', '../.git/config'), ['.git/config']], 'skipped.link-target x'],
  [
    'an ignored file',
    [link('a/x', '../.env'), ['.env'], ['.gitignore', '.env']],
    'skipped.link-target x',
  ],
])('a link to %s', async ([, entries, ...expected]) => {
  expect(await layoutOf([MAIN, ...entries])).toEqual([['SKILL.md', ...expected]]);
});

test('a SKILL.md that is a link makes a skill, unless it leads to one that is there', async () => {
  const entries = [MAIN, link('SKILL.md', 'a/SKILL.md'), link('b/SKILL.md', '../b.md'), ['b.md']];
  expect(await layoutOf(entries)).toEqual([['SKILL.md'], ['SKILL.md', 'repaired.link SKILL.md']]);
});

test('links do not multiply a zip past its limits', async () => {
  const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  const big = ['big', '', { size: 10 * 1024 ** 2 }];
  await expect(
    layoutOf([MAIN, big, ...many(30, (n) => link(`a/${n}`, '../big'))]),
  ).rejects.toMatchObject({ code: 'package_unpacks_too_large' });
  const nested = ['a', 'b', 'c', 'd'].flatMap((from, at) =>
    many(30, (n) => link(`${from}/${n}`, `../${'bcde'[at]}`)),
  );
  await expect(layoutOf([MAIN, ...nested, ['e/f']])).rejects.toMatchObject({
    code: 'package_too_many_entries',
  });
});

test.for([
  ['a project’s own servers', ['skills/x/SKILL.md'], false],
  ['a skill that no plugin would load', ['.claude/skills/x/SKILL.md', 'hooks/hooks.json'], false],
  ['a plugin with no manifest', ['skills/x/SKILL.md', 'hooks/hooks.json'], true],
  ['a marketplace’s plugin', ['skills/x/SKILL.md', '../.claude-plugin/marketplace.json'], true],
])('an .mcp.json is left behind only by a plugin: %s', async ([, paths, isPlugin]) => {
  const [skill] = await layoutOf([...paths, '.mcp.json'].map((path) => [posix.join('p', path)]));
  expect(skill.includes('portability.left-behind p/.mcp.json')).toBe(isPlugin);
});

test('a skill is told of the parts of the plugin that it is in, and of no others', async () => {
  const manifest = { hooks: './on.json', mcpServers: { db: {} }, lspServers: {} };
  const [inPlugin, beside] = await layoutOf([
    ['p/skills/x/SKILL.md'],
    ['pq/skills/y/SKILL.md'],
    ['p/.claude-plugin/plugin.json', `\ufeff${JSON.stringify(manifest)}`],
    ...['p/on.json', 'p/.mcp.json', 'p/commands/go.md', 'pq/agents/no-plugin.md'].map((path) => [
      path,
    ]),
    ...[...'123456'].map((name) => [`p/agents/${name}.md`]),
  ]);
  const parts = [
    '.mcp.json',
    'commands/go.md',
    'agents/',
    'on.json',
    '.claude-plugin/plugin.json (mcpServers)',
  ];
  expect(inPlugin.slice(1)).toEqual(parts.map((part) => `portability.left-behind p/${part}`));
  expect(beside).toEqual(['SKILL.md']);
});

test('the client’s notes become findings, and can be nothing but notes', async () => {
  const withNote = (kind) =>
    layoutOf([
      ['SKILL.md'],
      ['.skilldesk-notes.json', JSON.stringify({ notes: [{ kind, path: 'lib' }] })],
    ]);
  expect(await withNote('skipped.submodule')).toEqual([['SKILL.md', 'skipped.submodule lib']]);
  await expect(withNote('script.removed')).rejects.toMatchObject({ code: 'package_entry_corrupt' });
});
