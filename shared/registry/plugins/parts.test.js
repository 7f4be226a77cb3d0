import { expect, test } from 'vitest';
import { hooksOf, json, pluginFiles } from '#tests/helpers/plugins.js';
import { skillMd } from '#tests/helpers/skills.js';
import { checkContent } from '../checks/checks.ts';
import { readPlugin } from './parts.ts';

const MANIFEST = '.claude-plugin/plugin.json';
const partsOf = (files) =>
  readPlugin({ paths: Object.keys(files), read: (path) => files[path] }).parts;

function findingsOf(files) {
  const facts = { binary: false, shebang: false, executable: false };
  const all = Object.entries(
    pluginFiles('kit', { 'hooks/hooks.json': null, '.mcp.json': null, ...files }),
  );
  return checkContent(
    all.map(([path, text]) => ({ path, text, size: text.length, ...facts })),
    'plugin',
  );
}

test('reads each type of part', () => {
  expect(partsOf(pluginFiles('kit', { 'bin/kit': '', 'commands/README.md': '' }))).toMatchObject([
    { type: 'hook', event: 'PreToolUse', matcher: 'Bash', command: 'echo checked', line: 7 },
    { type: 'mcpServer', name: 'docs', url: 'https://docs.example.net/mcp' },
    { type: 'skill', name: 'kit', folder: 'skills/kit' },
    { type: 'command', name: 'ship', description: 'Ships a release' },
    { type: 'subagent', name: 'critic' },
    { type: 'rule', name: 'style', globs: ['*.ts', '*.vue'] },
    { type: 'program', name: 'kit' },
  ]);
});

test('a command may be plain text, as Cursor allows', () => {
  const files = { '.cursor-plugin/plugin.json': json({ name: 'a' }), 'commands/go.txt': 'Go.' };
  expect(partsOf(files)).toMatchObject([{ type: 'command', name: 'go' }]);
});

test('says which manifest loads which hook', () => {
  const parts = partsOf({
    [MANIFEST]: json({ name: 'a' }),
    '.codex-plugin/plugin.json': json({ name: 'a', hooks: {} }),
    '.cursor-plugin/plugin.json': json({ name: 'a', hooks: './cursor.json' }),
    '.github/plugin/plugin.json': json({
      name: 'a',
      hooks: { sessionEnd: [{ bash: 'c', powershell: 'd' }] },
    }),
    'hooks/hooks.json': hooksOf('a'),
    'cursor.json': json({ version: 1, hooks: { sessionStart: [{ command: 'b' }] } }),
  });
  expect(parts.map(({ event, command, formats }) => [event, command, formats])).toEqual([
    ['PreToolUse', 'a', ['claude']],
    ['sessionStart', 'b', ['cursor']],
    ['sessionEnd', 'c\nd', ['copilot']],
  ]);
});

test('follows declared paths and patterns, and still shows what they replace', () => {
  const parts = partsOf({
    '.cursor-plugin/plugin.json': json({
      name: 'a',
      commands: './prompts/**/*.md',
      skills: ['./more/x'],
    }),
    'prompts/deep/go.md': '',
    'commands/old.md': '',
    'more/x/SKILL.md': skillMd('x'),
    'more/x/example/SKILL.md': skillMd('example'),
  });
  expect(parts.map(({ name, formats }) => [name, formats])).toEqual([
    ['x', ['cursor']],
    ['old', []],
    ['go', ['cursor']],
  ]);
});

test('a server’s arguments keep their bounds, and its environment starts nothing', () => {
  const env = { command: 'x', url: 'y' };
  const files = {
    'plugin.json': '{}',
    'mcp.json': json({ mcpServers: { env: { command: 'node', args: ['a b.js', '-q'], env } } }),
  };
  expect(partsOf(files)).toMatchObject([{ name: 'env', command: 'node "a b.js" -q' }]);
});

test.for([
  [{ env: { API_TOKEN: 'hunter-two' } }, true],
  [{ headers: { Authorization: 'Bearer opensesame' } }, true],
  [{ args: ['--api-key', 'opensesame'] }, true],
  [{ url: 'https://a.example/mcp?apiKey=opensesame' }, true],
  [{ env: { API_TOKEN: '${API_TOKEN}', MAX_TOKENS: '1000000', TOKEN_FILE: 'token.json' } }, false],
  [
    { headers: { Authorization: 'Bearer ${user_config.token}' }, env: { API_KEY: 'YOUR_API_KEY' } },
    false,
  ],
])('a server with %j holds a secret: %s', ([fields, hasSecret]) => {
  const found = findingsOf({ '.mcp.json': json({ a: { command: 'serve', ...fields } }) });
  expect(found.filter(({ code }) => code === 'secret').map(({ level }) => level)).toEqual(
    hasSecret ? ['danger'] : [],
  );
  expect(JSON.stringify(found)).not.toMatch(/opensesame|hunter-two/);
});

test.for([
  ['a sound plugin', {}, []],
  [
    'a skill with no name',
    { 'skills/b/SKILL.md': '---\ndescription: B\n---\n' },
    ['warning structure.field-missing skills/b/SKILL.md'],
  ],
  [
    'a skill’s missing file',
    { 'skills/b/SKILL.md': skillMd('b', { body: 'Read [this](gone.md).' }) },
    ['warning link.missing skills/b/SKILL.md'],
  ],
  [
    'a command that runs at load',
    { 'commands/b.md': 'Now: !`date`' },
    ['warning privilege.command commands/b.md'],
  ],
  [
    'a wrong path',
    { [MANIFEST]: json({ name: 'kit', agents: './gone' }) },
    [`warning manifest.missing-part ${MANIFEST}`],
  ],
  [
    'a wrong path to hooks',
    { [MANIFEST]: json({ name: 'kit', hooks: './gone.json' }) },
    [`warning manifest.missing-part ${MANIFEST}`],
  ],
  [
    'broken hooks',
    { 'hooks/hooks.json': '{"hooks": [}' },
    ['warning uninspected.plugin hooks/hooks.json'],
  ],
])('checks %s', ([, files, expected]) => {
  expect(
    findingsOf(files).map(({ level, code, reason, path }) => `${level} ${code}.${reason} ${path}`),
  ).toEqual(expected);
});
