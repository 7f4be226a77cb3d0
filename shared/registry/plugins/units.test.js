import { expect, test } from 'vitest';
import { inFolder, json, pluginFiles } from '#tests/helpers/plugins.js';
import { skillMd } from '#tests/helpers/skills.js';
import { pluginFromRules } from './from-rules.ts';
import { findUnits } from './units.ts';

const MARKET = '.claude-plugin/marketplace.json';
const MANIFEST = '.claude-plugin/plugin.json';
const SCHEMA = 'https://agent-plugins.org/schemas/1.0.0/plugin.schema.json';
const skill = (folder) => ({ [`${folder}/SKILL.md`]: skillMd(folder.split('/').at(-1)) });
const market = (plugins, more) => json({ name: 'market', plugins, ...more });

function find(files, plugins = true) {
  const listed = Object.entries(files).map(([path, text]) => ({ path, size: text.length }));
  return findUnits(listed, async ({ path }) => Buffer.from(files[path]), { plugins });
}
const summaryOf = ({ units }) =>
  units.map(({ kind, name, path }) => `${kind} ${name} ${path}`.trim());
const pathsOf = ({ files, written }) => [...new Set([...files.keys(), ...written.keys()])].sort();

test.for([
  MANIFEST,
  'plugin.json',
  '.codex-plugin/plugin.json',
  '.cursor-plugin/plugin.json',
  '.github/plugin/plugin.json',
  '.plugin/plugin.json',
])('%s makes a plugin, which is otherwise split into its skills', async (manifest) => {
  const files = {
    [`a/${manifest}`]: json({ name: 'kit' }),
    ...skill('a/skills/one'),
    ...skill('two'),
  };
  expect(summaryOf(await find(files))).toEqual(['plugin kit a', 'skill two two']);
  expect(summaryOf(await find(files, false))).toEqual(['skill one a/skills/one', 'skill two two']);
});

test.for([
  ['another program’s plugin.json', { 'panel/plugin.json': json({ name: 'Panel' }) }, []],
  [
    'an Agent Plugin with no parts',
    { 'plugin.json': json({ $schema: SCHEMA, name: 'a.b' }) },
    ['plugin a-b'],
  ],
  [
    'an example within a skill',
    { ...skill('a'), ...inFolder('a/example', pluginFiles('b')) },
    ['skill a a'],
  ],
  [
    'a fixture within a plugin',
    { ...pluginFiles('a'), ...inFolder('tests/b', pluginFiles('b')) },
    ['plugin a'],
  ],
  [
    'a manifest that only stands for others',
    { [MANIFEST]: json({ name: 'all' }), ...inFolder('b', pluginFiles('b')) },
    ['plugin b b'],
  ],
  [
    'a skill that is a plugin too',
    { ...skill('a'), [`a/${MANIFEST}`]: json({ name: 'a' }) },
    ['plugin a a'],
  ],
  [
    'a bare source under pluginRoot',
    {
      [MARKET]: market([{ name: 'a', source: 'a' }], { metadata: { pluginRoot: './all' } }),
      'all/a/commands/x.md': 'x',
    },
    ['plugin a all/a'],
  ],
  [
    'Codex’s local source',
    {
      '.agents/plugins/marketplace.json': market([
        { name: 'a', source: { source: 'local', path: './a' } },
      ]),
      ...skill('a/skills/x'),
    },
    ['plugin a a'],
  ],
])('finds the right units in %s', async ([, files, expected]) => {
  expect(summaryOf(await find(files))).toEqual(expected);
});

test('plugins that share a folder each get their own parts, and a manifest from their entry', async () => {
  const hooks = { Stop: [{ hooks: [{ command: '"${CLAUDE_PLUGIN_ROOT}"/scripts/end.sh' }] }] };
  const { units } = await find({
    [MARKET]: market([
      { name: 'office', source: './', strict: false, skills: ['./skills/a', './skills/b'] },
      { name: 'guard', source: './', strict: false, skills: './skills/b', hooks },
    ]),
    ...skill('skills/a'),
    ...skill('skills/b'),
    ...skill('skills/c'),
    'scripts/end.sh': 'true',
    LICENSE: 'MIT',
    'README.md': 'About all of them',
  });
  expect(units.map(pathsOf)).toEqual([
    [MANIFEST, 'LICENSE', 'skills/a/SKILL.md', 'skills/b/SKILL.md'],
    [MANIFEST, 'LICENSE', 'scripts/end.sh', 'skills/b/SKILL.md'],
    ['SKILL.md'],
  ]);
  expect(JSON.parse(units[1].written.get(MANIFEST))).toEqual({
    name: 'guard',
    skills: './skills/b',
    hooks,
  });
});

test('an entry changes a plugin’s own manifest only to add what it lacks', async () => {
  const repository = (entry) => ({
    [MARKET]: market([{ name: 'a', source: './a', ...entry }]),
    ...inFolder('a', pluginFiles('a')),
  });
  const [repeated] = (await find(repository({ commands: ['./commands/ship.md'] }))).units;
  expect(repeated.written.size).toBe(0);
  const mcpServers = { db: { command: 'db-server' } };
  const [added] = (await find(repository({ mcpServers }))).units;
  expect(JSON.parse(added.written.get(MANIFEST))).toMatchObject({ name: 'a', mcpServers });
});

test('parts that a repository keeps at its top are gathered', async () => {
  const extensions = { 'com.example': { agents: ['./agents/x.md'], skills: ['./skills/y/'] } };
  const { units } = await find({
    'plugins/a/plugin.json': json({ $schema: SCHEMA, name: 'a', extensions }),
    'agents/x.agent.md': 'x',
    'agents/other.agent.md': 'other',
    ...skill('skills/y'),
  });
  expect(units.map(pathsOf)).toEqual([['agents/x.md', 'plugin.json', 'skills/y/SKILL.md']]);
});

test('of two plugins with one name, the listed one is taken', async () => {
  const found = await find({
    [MARKET]: market([{ name: 'a', source: './dist' }]),
    'src/plugin.json': json({ $schema: SCHEMA, name: 'a' }),
    'dist/plugin.json': json({ $schema: SCHEMA, name: 'a' }),
  });
  expect(summaryOf(found)).toEqual(['plugin a dist']);
  expect(found.findings).toMatchObject([{ reason: 'plugin-unlisted' }]);
});

test('a repository too large to be a plugin gives its parts, and says so', async () => {
  const code = Array.from({ length: 3000 }, (_, index) => [`src/${index}.ts`, '']);
  const { units } = await find({ ...pluginFiles('a'), ...Object.fromEntries(code) });
  expect(units.map(pathsOf)).toEqual([Object.keys(pluginFiles('a')).sort()]);
  expect(units[0].findings).toMatchObject([{ level: 'warning', reason: 'plugin-rest' }]);
});

test('entries that are elsewhere or missing are reported', async () => {
  const { remote, findings } = await find({
    [MARKET]: market([
      {
        name: 'far',
        source: { source: 'git-subdir', url: 'https://me:pw@git.example/r.git', path: 'p' },
      },
      { name: 'packed', source: { source: 'npm', package: '@a/b' } },
      { name: 'gone', source: './gone' },
      { name: 'above', source: '../x' },
    ]),
  });
  expect(remote).toEqual([
    { name: 'far', source: 'https://git.example/r.git (p)' },
    { name: 'packed', source: 'npm: @a/b' },
  ]);
  expect(findings.map(({ reason, values }) => `${reason} ${values.name}`)).toEqual([
    'plugin-missing gone',
    'plugin-missing above',
    'plugin-remote far',
    'plugin-remote packed',
  ]);
});

test.for([
  [['AGENTS.md'], ['rules/AGENTS.md']],
  [['style/a.md', 'style/README.md'], ['rules/a.md']],
  [
    [
      'p/AGENTS.md',
      'p/src/AGENTS.md',
      'p/a.ts',
      'p/docs/x.md',
      'p/.cursorrules',
      'p/.cursor/rules/web/a.mdc',
    ],
    ['rules/AGENTS.md', 'rules/cursorrules.md', 'rules/web/a.mdc'],
  ],
  [
    ['.claude/rules/a.md', '.cursor/rules/a.md'],
    ['rules/a.md', 'rules/a-2.md'],
  ],
  [['a.ts', 'docs/x.md'], undefined],
])('makes a plugin of the rules among %j', ([paths, expected]) => {
  const plugin = pluginFromRules(
    paths.map((path) => ({ path })),
    'team',
  );
  expect(plugin && [...plugin.files.keys()]).toEqual(expected);
});
