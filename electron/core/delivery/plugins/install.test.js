import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parse as parseToml } from 'smol-toml';
import { describe, expect, test } from 'vitest';
import { describeFile, digestOf } from '#core/platform/files/content.ts';
import { FULL_AGENTS } from '#shared/delivery/plugins/places.ts';
import { readTree, script, writeTree } from '#tests/helpers/disk.js';
import { temporaryFolder } from '#tests/helpers/folders.js';
import { skillMd } from '#tests/helpers/skills.js';
import { hooksOf, pluginOf, toolkit } from '#tests/helpers/toolkit.js';
import { findHome } from '../installer/home.ts';
import { listKept } from '../installer/kept.ts';
import { restoreKept } from '../installer/restore.ts';
import { applyPlugins } from './apply.ts';
import { planInstall, planRemoval } from './plan.ts';
import { listPluginReceipts } from './receipts.ts';
import { json } from '#tests/helpers/plugins.js';

function newProject(own = {}, { forUser = false } = {}) {
  const home = findHome(temporaryFolder(), { XDG_STATE_HOME: temporaryFolder() });
  const scope = forUser ? '' : join(findHome(temporaryFolder()).folder, 'it’s a "project"');
  const folder = scope || home.folder;
  mkdirSync(folder, { recursive: true });
  writeTree(folder, own);

  function plan(tree, agents, options) {
    const files = Object.entries(tree).map(([path, file]) =>
      describeFile(path, Buffer.from(file.content ?? file), file.mode !== undefined),
    );
    const { name } = JSON.parse(tree['.claude-plugin/plugin.json']);
    const others = listPluginReceipts(home, scope).filter((other) => other.name !== name);
    const goal = { version: 1, digest: digestOf(files), files, agents, others, ...options };
    return planInstall(home, { scope, name, by: 'app' }, goal);
  }
  const apply = (planned) => (applyPlugins(home, [planned]), planned);
  const planToRemove = (name, staying, locked) =>
    planRemoval(home, { scope, name, by: 'app', locked }, staying);
  return {
    home,
    folder,
    plan,
    apply,
    planToRemove,
    install: (...args) => apply(plan(...args)),
    remove: (...args) => apply(planToRemove(...args)),
    read: () => readTree(folder),
    write: (files) => writeTree(folder, files),
    run: (command, args, cwd = '') =>
      execFileSync(command, args, {
        cwd: join(folder, cwd),
        env: { PATH: process.env.PATH, HOME: home.folder },
        input: '',
        encoding: 'utf8',
      }),
  };
}

const conflictsOf = ({ changes }) =>
  Object.fromEntries(changes.flatMap(({ key, conflict }) => (conflict ? [[key, conflict]] : [])));
const notesOf = ({ notes }, code) =>
  notes.filter((note) => note.code === code).flatMap(({ parts }) => parts.map(({ name }) => name));

const OWN = {
  'AGENTS.md': '\uFEFF# Ours\r\n\r\nNo final line end',
  'GEMINI.md': { link: 'AGENTS.md' },
  '.claude/settings.json': '{\n    "hooks": {\n        "SessionStart": [{ "hooks": [] }]\n    }\n}',
  '.codex/config.toml': '# Mine\nmodel = "m"\n',
  '.gemini/settings.json': '{\n  // Mine\n  "mcpServers": {}\n}\n',
};

describe.for([false, true])('for the user: %s', (forUser) => {
  test('every agent gets its parts, twice changes nothing, and removing leaves no trace', () => {
    const { install, plan, remove, read, folder } = newProject(OWN, { forUser });
    const before = readdirSync(folder, { recursive: true });
    const { notes, record } = install(toolkit('kit'), FULL_AGENTS);
    expect(Object.keys(record.parts)).toContain(
      forUser ? '$CLAUDE_CONFIG_DIR/.claude.json#mcpServers/wiki' : '.mcp.json#mcpServers/wiki',
    );
    expect(read()[forUser ? '.claude.json' : '.mcp.json']).toContain('wiki.mjs');
    expect(notes).toContainEqual({
      code: 'no-place',
      agent: 'codex',
      parts: [{ kind: 'command', name: 'review' }],
    });
    expect(plan(toolkit('kit'), FULL_AGENTS)).toMatchObject({ changes: [], programs: [] });
    if (!forUser) expect(JSON.stringify(read())).not.toContain('/tmp');

    remove('kit');
    expect([read(), readdirSync(folder, { recursive: true })]).toEqual([OWN, before]);
  });

  test('a hook and a server find the plugin’s files, also from a folder further in', () => {
    const { install, read, run, home, folder } = newProject({ 'src/a': '' }, { forUser });
    install(toolkit('kit'), ['codex']);
    const [{ hooks }] = JSON.parse(read()['.codex/hooks.json']).hooks.SessionStart;
    expect(run('sh', ['-c', hooks[0].command], 'src')).toBe('Marker-hook\n');

    const { command, args } = parseToml(read()['.codex/config.toml']).mcp_servers.wiki;
    run(command, args, 'src');
    expect(readTree(join(home.folder, '.skilldesk/data'))).toEqual({
      'kit/server.log': `${folder}/.skilldesk/plugins/kit/wiki.mjs it is\n`,
    });
  });
});

test('two plugins share files and names, and each goes alone', () => {
  const [alone, both] = [newProject(OWN), newProject(OWN)];
  alone.install(toolkit('one'), FULL_AGENTS);
  both.install(toolkit('one'), FULL_AGENTS);
  const second = both.install(toolkit('two', {}, 'Other'), FULL_AGENTS);
  expect(conflictsOf(second)).toEqual({});
  expect(notesOf(second, 'renamed')).toEqual([
    'two-wiki',
    'two-minutes',
    'two-review',
    'two-checker',
  ]);
  expect(both.read()['.claude/agents/two-checker.md']).toContain('name: two-checker\n');
  expect(both.read()['.agents/skills/two-minutes/SKILL.md']).toContain('name: two-minutes\n');
  both.remove('two');
  expect(both.read()).toEqual(alone.read());

  both.install(toolkit('two', {}, 'Other'), FULL_AGENTS);
  both.remove('one');
  expect(both.plan(toolkit('two', {}, 'Other'), FULL_AGENTS).changes).toEqual([]);
  both.remove('two');
  expect(both.read()).toEqual(OWN);
});

test('what is the user’s is a conflict, and is kept if they go ahead', () => {
  const own = {
    '.claude/commands/review.md': 'Mine',
    '.claude/skills/minutes/SKILL.md': 'Mine',
    '.mcp.json': '{"mcpServers": {"wiki": {"url": "https://mine.test"}}}',
  };
  const { plan, apply, remove, read, home } = newProject(own);
  const planned = plan(toolkit('kit'), ['claude-code']);
  expect(conflictsOf(planned)).toEqual({
    '.claude/commands/review.md': 'not-ours',
    '.claude/skills/minutes/': 'not-ours',
    '.mcp.json#mcpServers/wiki': 'not-ours',
  });
  apply(planned);
  remove('kit');
  for (const { id } of listKept(home)) restoreKept(home, id);
  expect(read()).toEqual(own);
});

test('a part that the user had already, exactly so, stays theirs', () => {
  const own = { '.claude/commands/go.md': 'Go.\n' };
  const { install, remove, read } = newProject(own);
  const plugin = pluginOf('kit', { 'commands/go.md': 'Go.\n' });
  expect(notesOf(install(plugin, ['claude-code']), 'theirs')).toEqual(['go']);
  remove('kit');
  expect(read()).toEqual(own);
});

test('an edit is a conflict only for an update that changes that part, and for removal', () => {
  const { install, plan, planToRemove, read, write } = newProject();
  install(toolkit('kit'), ['codex']);
  write({
    'AGENTS.md': read()['AGENTS.md'].replace('Marker-rule', 'Mine'),
    '.codex/hooks.json': read()['.codex/hooks.json'].replace('"timeout": 5', '"timeout": 9'),
    '.codex/agents/checker.toml': read()['.codex/agents/checker.toml'].replaceAll('\n', '\r\n'),
  });
  const update = plan(toolkit('kit', { 'rules/style.md': 'New' }), ['codex'], { keepsEdits: true });
  expect(conflictsOf(update)).toEqual({ 'AGENTS.md#kit': 'edited' });
  expect(Object.values(conflictsOf(planToRemove('kit')))).toEqual(['edited', 'edited']);
});

test.for([
  ['a rule', { 'rules/style.md': 'New' }, []],
  ['a hook', { 'hooks/hooks.json': hooksOf('date') }, ['SessionStart', 'wiki', '']],
  ['a script', { 'hooks/start.sh': script('date') }, ['SessionStart', 'wiki', '']],
  ['what a command runs as it loads', { 'commands/help.md': 'Now: !`date`' }, ['kit-help']],
  ['a command’s header', { 'commands/go.md': '---\nhooks: {Stop: []}\n---\nGo' }, ['go']],
])('an update that changes %s asks for the consent that it needs', ([, more, expected]) => {
  const { install, plan } = newProject();
  expect(install(toolkit('kit'), ['claude-code']).programs).toHaveLength(2);
  const { programs } = plan(toolkit('kit', more), ['claude-code']);
  expect(programs.map(({ name }) => name).sort()).toEqual(expected.toSorted());
});

test.for([
  ['a broken settings file', ({ write }) => write({ '.mcp.json': '{' }), 'is not valid JSON'],
  [
    'a read-only folder',
    ({ folder }) => chmodSync(join(folder, '.claude/skills'), 0o555),
    'read-only',
  ],
  ['a file that appeared', ({ write }) => write({ '.claude/rules/kit-style.md': 'x' }), 'changed'],
])('%s stops an install, and nothing is left of it', ([, spoil, message]) => {
  const project = newProject({ ...OWN, '.claude/skills/mine/SKILL.md': 'Mine' });
  const planned = project.plan(toolkit('kit'), ['claude-code', 'codex']);
  spoil(project);
  const before = readdirSync(project.folder, { recursive: true });
  const files = project.read();
  expect(() => project.apply(planned)).toThrow(message);
  expect([project.read(), readdirSync(project.folder, { recursive: true })]).toEqual([
    files,
    before,
  ]);
  expect(listPluginReceipts(project.home)).toEqual([]);
  chmodSync(join(project.folder, '.claude/skills'), 0o755);
});

test('removing for one agent spares what another reads, also through a link', () => {
  const { install, remove, read } = newProject(OWN);
  install(toolkit('kit'), ['codex', 'gemini-cli']);
  remove('kit', ['gemini-cli']);
  expect(read()['.codex/config.toml']).toBe(OWN['.codex/config.toml']);
  expect(read()['AGENTS.md'].match(/Marker-rule/g)).toHaveLength(1);
  remove('kit');
  expect(read()).toEqual(OWN);
});

test('nothing is written out of the project, and a lock file can claim only an agent’s places', () => {
  const outside = temporaryFolder();
  const { plan, planToRemove, folder, write } = newProject({
    'AGENTS.md': { link: `${outside}/a` },
  });
  expect(() => plan(toolkit('kit'), ['codex'])).toThrow('leads out of the project');
  rmSync(join(folder, 'AGENTS.md'));
  write({ 'src/a.md': 'Mine', '.claude/settings.json': '{"permissions": {}}' });
  const keys = ['src/a.md', '.claude/commands/../../src/a.md', '.claude/settings.json#permissions'];
  const locked = { version: 1, parts: Object.fromEntries(keys.map((key) => [key, 'x'])) };
  expect(planToRemove('kit', [], locked).changes).toEqual([]);
});

test('a secret stays out of the project, and variables stay variables in each agent’s spelling', () => {
  const secret = 'k3y5ecret9value77';
  const mcpServers = {
    web: { type: 'http', url: 'https://a.test', headers: { Authorization: 'Bearer ${WEB_TOKEN}' } },
    old: { type: 'sse', url: 'https://a.test/sse' },
    own: { command: './run.sh', env: { API_KEY: secret } },
  };
  const { install, read } = newProject();
  const plugin = pluginOf('kit', { '.mcp.json': json({ mcpServers }), 'run.sh': script('') });
  const planned = install(plugin, FULL_AGENTS);
  expect(JSON.stringify(read())).not.toContain(secret);
  expect(['secret', 'variables', 'no-server'].map((code) => notesOf(planned, code))).toEqual([
    ['API_KEY'],
    ['WEB_TOKEN', 'API_KEY'],
    ['old'],
  ]);
  expect(parseToml(read()['.codex/config.toml']).mcp_servers).toMatchObject({
    web: { bearer_token_env_var: 'WEB_TOKEN' },
    own: { env_vars: ['API_KEY'] },
  });
  expect(read()['.mcp.json']).toContain('"Bearer ${WEB_TOKEN}"');
  expect(read()['.cursor/mcp.json']).toContain('"Bearer ${env:WEB_TOKEN}"');
  expect(read()['opencode.json']).toContain('"Bearer {env:WEB_TOKEN}"');
});

test('a subagent gains no power on the way, and each agent gets its own form', () => {
  const header =
    'name: checker\ndescription: Use when: asked\ntools: Read\npermissionMode: bypassPermissions';
  const { install, read } = newProject();
  install(
    toolkit('kit', {
      'agents/checker.md': `---\n${header}\n---\nCheck.`,
      'rules/style.md': '---\nglobs: *.ts\n---\nBe brief.',
      'hooks/hooks.json': hooksOf('date', 'PreToolUse', 'Bash|Edit'),
      'skills/minutes/SKILL.md': skillMd('minutes', {
        body: 'See [it](../../guide.md). Run /kit:review.',
      }),
      'skills/minutes/.claude-plugin/plugin.json': '{}',
    }),
    FULL_AGENTS.filter((agent) => agent !== 'cursor'),
  );
  const files = read();
  expect(files['.claude/agents/checker.md']).not.toContain('permissionMode');
  expect(files).not.toHaveProperty(['.claude/skills/minutes/.claude-plugin/plugin.json']);
  expect(parseToml(files['.codex/agents/checker.toml'])).toMatchObject({
    description: 'Use when: asked',
    sandbox_mode: 'read-only',
  });
  expect(files['.gemini/agents/checker.md']).toContain('tools:\n  - read_file\n');
  expect(parseToml(files['.gemini/commands/review.toml']).prompt).toBe('Marker-command: {{args}}');
  expect(JSON.parse(files['.gemini/settings.json']).hooks.BeforeTool).toMatchObject([
    { matcher: 'run_shell_command|replace', hooks: [{ timeout: 5000 }] },
  ]);
  expect(files['AGENTS.md']).toContain('For files that match `*.ts`:\n\nBe brief.');
  expect(files['.github/instructions/kit-style.instructions.md']).toContain('applyTo: "*.ts"');
  expect(files['.agents/skills/minutes/SKILL.md']).toContain(
    '(.skilldesk/plugins/kit/guide.md). Run /review.',
  );
});
