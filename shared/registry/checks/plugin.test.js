import { expect, test } from 'vitest';
import { findingsIn, reasonsIn } from '#tests/helpers/checks.js';

const MANIFEST = '.claude-plugin/plugin.json';
const hooks = (...list) => ({ hooks: { SessionStart: [{ matcher: '*', hooks: list }] } });
const run = (command) => ({ type: 'command', command });

function pluginWith(manifest, files = {}) {
  const entries = Object.entries({ [MANIFEST]: manifest, ...files });
  return Object.fromEntries(
    entries.map(([path, one]) => [path, typeof one === 'string' ? one : JSON.stringify(one)]),
  );
}

test.for([
  ['nothing to run', { name: 'a', author: { url: 'https://a.example' } }, {}, []],
  [
    'hooks',
    {},
    { 'hooks/hooks.json': hooks(run('./a.sh'), run('./b.sh')) },
    ['hook ./a.sh', 'hook ./b.sh'],
  ],
  [
    'other hooks',
    {},
    { 'hooks/hooks.json': hooks({ url: 'https://a.example' }, { prompt: 'Allow it' }) },
    ['hook https://a.example', 'hook Allow it'],
  ],
  [
    'a wrapped server',
    {},
    { '.mcp.json': { mcpServers: { a: { command: 'npx', args: ['-y', 'a'] } } } },
    ['server npx -y a'],
  ],
  [
    'a bare server',
    {},
    { '.mcp.json': { a: { url: 'https://a.example', headersHelper: './h' } } },
    ['server https://a.example ./h'],
  ],
  ['a server named as a key', {}, { '.mcp.json': { command: { command: 'a' } } }, ['server a']],
  ['a language server', {}, { '.lsp.json': { go: { command: 'gopls' } } }, ['server gopls']],
  [
    'a monitor',
    {},
    { 'monitors/monitors.json': [{ name: 'a', command: 'tail -F a' }] },
    ['command tail -F a'],
  ],
  ['a status line', {}, { 'settings.json': { subagentStatusLine: run('./s') } }, ['command ./s']],
  [
    'all written in the manifest',
    {
      ...hooks(run('a')),
      mcpServers: { b: run('b') },
      lspServers: [{ c: run('c') }],
      experimental: { monitors: [run('d')] },
    },
    {},
    ['hook a', 'server b', 'server c', 'command d'],
  ],
  [
    'files that the manifest names',
    { hooks: ['./x/../h.txt', './hooks/hooks.json'] },
    { 'h.txt': hooks(run('a')), 'hooks/hooks.json': hooks(run('b')) },
    ['hook b', 'hook a'],
  ],
  [
    'a bundle from elsewhere',
    { mcpServers: 'https://a.example/a.mcpb' },
    {},
    ['server https://a.example/a.mcpb'],
  ],
  ['another letter case', {}, { 'Hooks/Hooks.JSON': hooks(run('a')) }, ['hook a']],
  [
    'escapes and repeated keys',
    '\ufeff{"hooks":{},"hook\\u0073":{"command":"\\u0061"}}',
    {},
    ['hook a'],
  ],
  [
    'commands and skills',
    { commands: { c: { content: '!`c`' }, d: { source: './d.md' } } },
    {
      'commands/a.md': '!`a`',
      'skills/b/SKILL.md': '!`b`',
      'skills/b/ref.md': '!`x`',
      'd.md': '!`d`',
    },
    ['command a', 'command b', 'command d', 'command c'],
  ],
  ['an example', {}, { 'examples/.mcp.json': { a: run('a') } }, []],
])('a plugin with %s', ([, manifest, files, expected]) => {
  const found = findingsIn(pluginWith(manifest, files)).filter(({ code }) => code !== 'url');
  expect(
    found.map(({ reason, values }) => `${reason.replace('plugin-', '')} ${values.text}`),
  ).toEqual(expected);
  expect(found.filter(({ code, level }) => code !== 'privilege' || level !== 'warning')).toEqual(
    [],
  );
});

test('a finding covers the lines of its entry', () => {
  const servers = JSON.stringify({ a: { command: 'a', env: { MODE: 'x' } } }, null, 2);
  expect(findingsIn(pluginWith({}, { '.mcp.json': servers }))).toMatchObject([
    { path: '.mcp.json', line: 2, endLine: 7 },
  ]);
});

test.for([
  ['a broken manifest', '{"name":', {}],
  ['broken hooks', {}, { 'hooks/hooks.json': '{"hooks": [}' }],
  ['endless nesting', '['.repeat(200_000), {}],
  ['too many commands', hooks(...Array(201).fill(run('a'))), {}],
])('%s is not quiet', ([, manifest, files]) => {
  expect(reasonsIn(pluginWith(manifest, files), 'uninspected')).toEqual(['plugin']);
});

test('without a manifest nothing starts', () => {
  expect(reasonsIn({ 'hooks/hooks.json': JSON.stringify(hooks(run('a'))) })).toEqual(['inert']);
});
