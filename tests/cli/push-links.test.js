import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { script, writeTree } from '#tests/helpers/disk.js';
import { newMachine } from '#tests/helpers/machine.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { reviewerOf, uniqueName } from '#tests/helpers/review.js';
import { skillMd } from '#tests/helpers/skills.js';

const { url, admin, newKey } = await shareRegistry();
const review = reviewerOf(admin);
const told = (findings) =>
  findings
    .filter(({ code }) => ['skipped', 'repaired', 'portability'].includes(code))
    .map(({ code, reason, values }) => `${code}.${reason} ${values.path}`)
    .sort();

async function setUp() {
  const machine = newMachine({
    AGENT_SKILLS_SERVER: url,
    AGENT_SKILLS_TOKEN: (await newKey()).token,
  });
  /** What the reviewer gets. */
  async function push(...args) {
    const { stdout, stderr } = await machine.run(['push', '--json', ...args]);
    const { items, checks } = JSON.parse(stdout);
    const { files } = await review.read(items[0]);
    return {
      stderr,
      files: files.map(({ path, executable }) => path + (executable ? '*' : '')),
      found: told((await review.diff(items[0])).checks),
      outside: told(checks),
    };
  }
  return { ...machine, push, main: skillMd(uniqueName()) };
}

test.for(['links', 'text files'])(
  'links that git checks out as %s stay within what it shares',
  async (kind) => {
    const origin = newMachine();
    const { write, git, home, push, main } = await setUp();
    writeTree(home, { secret: 'Private' });
    const links = {
      'SKILL.md': '../../docs/main.md',
      'chain.md': '../../guide.md',
      lib: '../../lib',
      env: '../../.env',
      local: '../../local.txt',
      draft: '../../docs/draft.md',
      config: '../../.git/config',
      key: join(home, 'secret'),
      gone: 'nothing',
      loop: 'loop',
    };
    origin.write({
      '.gitignore': '.env\n',
      'docs/main.md': main,
      'docs/guide.md': 'Guide',
      'docs/draft.md': 'Draft',
      'guide.md': { link: 'docs/guide.md' },
      'lib/run': script('ls'),
      ...Object.fromEntries(
        Object.entries(links).map(([path, link]) => [`skills/a/${path}`, { link }]),
      ),
    });
    origin.git('init');
    origin.git('add', '.');
    origin.git('commit', '-m', 'Start');
    git('clone', '-c', `core.symlinks=${kind === 'links'}`, origin.folder, '.');
    write({ '.env': 'A=1', 'lib/.env': 'A=1', 'local.txt': '', '.git/info/exclude': 'local.txt' });

    const { stderr, files, found } = await push('skills', '--exclude', 'docs/draft.md');
    expect(files).toEqual(['SKILL.md', 'chain.md', 'lib/run*']);
    expect(found).toEqual([
      ...['SKILL.md', 'chain.md', 'lib'].map((path) => `repaired.link ${path}`),
      'skipped.link key',
      'skipped.link-loop loop',
      ...['config', 'draft', 'env', 'gone', 'local'].map((path) => `skipped.link-target ${path}`),
    ]);
    expect(stderr).toContain('Packed docs/guide.md in place of the link a/chain.md.');
    expect(stderr).not.toContain('matches nothing');
  },
);

test('with no repository, or one that is the home folder, a link stays in the pushed folder', async () => {
  const { write, git, folder, env, push, main } = await setUp();
  write({
    secret: 'Private',
    'skills/ref.md': 'Shared',
    'skills/a/SKILL.md': main,
    'skills/a/ref.md': { link: join(folder, 'skills/ref.md') },
    'skills/a/key': { link: '../../secret' },
  });
  const expected = {
    files: ['SKILL.md', 'ref.md'],
    found: ['repaired.link ref.md', 'skipped.link key'],
  };
  expect(await push('skills')).toMatchObject(expected);
  git('init');
  Object.assign(env, { HOME: folder, USERPROFILE: folder });
  expect(await push('skills')).toMatchObject(expected);
});

test('a link to a skill is that skill, and a tracked folder that became a link is a link', async () => {
  const { write, git, run, folder, home, push, main } = await setUp();
  writeTree(home, { 'lib/a.md': 'Private', 'far/SKILL.md': skillMd('far') });
  write({
    'source/a/SKILL.md': main,
    'source/a/lib/a.md': '',
    'agent/a': { link: '../source/a' },
    'agent/far': { link: join(home, 'far') },
  });
  git('init');
  git('add', '.');
  rmSync(join(folder, 'source/a/lib'), { recursive: true });
  write({ 'source/a/lib': { link: join(home, 'lib') } });
  expect(await push('agent')).toMatchObject({
    files: ['SKILL.md'],
    found: ['repaired.link a', 'skipped.link lib'],
    outside: ['skipped.link far'],
  });
  expect((await run(['check', 'agent', '--sarif'])).stdout).toContain('"uri": "agent/far"');
});

test('the reviewer and `check` learn of a submodule, a sparse path and the plugin above', async () => {
  const { write, git, run, folder, push, main } = await setUp();
  write({
    '.claude-plugin/plugin.json': '{"mcpServers": {"db": {"command": "private"}}}',
    'commands/go.md': '',
    'agents/helper.md': '',
    'hooks/hooks.json': '{}',
    'skills/a/SKILL.md': main,
    'skills/a/far.md': '',
  });
  git('init');
  git('add', '.');
  git('update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},skills/a/vendor`);
  git('update-index', '--skip-worktree', 'skills/a/far.md');
  rmSync(join(folder, 'skills/a/far.md'));
  mkdirSync(join(folder, 'skills/a/vendor'));

  const parts = [
    '.claude-plugin/plugin.json (mcpServers)',
    'agents/helper.md',
    'commands/go.md',
    'hooks/hooks.json',
  ];
  const expected = [
    ...parts.map((part) => `portability.left-behind ${part}`),
    'skipped.sparse far.md',
    'skipped.submodule vendor',
  ];
  const [pushed, text, json, sarif] = await Promise.all([
    push('skills/a'),
    ...[[], ['--json'], ['--sarif']].map((flags) => run(['check', 'skills', ...flags])),
  ]);
  expect(pushed).toMatchObject({ files: ['SKILL.md'], found: expected });
  expect(told(JSON.parse(json.stdout).items[0].checks)).toEqual(expected);
  expect(text.stdout).toContain('Left out vendor, which is a submodule');
  const places = JSON.parse(sarif.stdout).runs[0].results.map(
    ({ locations }) => locations[0].physicalLocation.artifactLocation.uri,
  );
  expect(places).toEqual(
    ['far.md', 'vendor', ...parts.map(() => 'SKILL.md')].map((path) => `skills/a/${path}`),
  );
});
