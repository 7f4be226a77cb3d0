// Several paths in one push, dependency folders, and the message that each skill gets.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newMachine } from '#tests/helpers/machine.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { reviewerOf, SKILLS, uniqueName } from '#tests/helpers/review.js';
import { skillMd, zipOf } from '#tests/helpers/skills.js';

const { url, admin, newKey } = await shareRegistry();
const review = reviewerOf(admin);

async function setUp() {
  const key = await newKey();
  const machine = newMachine({ AGENT_SKILLS_SERVER: url, AGENT_SKILLS_TOKEN: key.token });
  async function push(args = [], options) {
    const ended = await machine.run(['push', '--json', ...args], options);
    return { ...ended, ...JSON.parse(ended.stdout) };
  }
  const commit = (subject, files) => {
    machine.write(files);
    machine.git('add', '.');
    machine.git('commit', '-m', subject);
  };
  return { ...machine, key, push, commit, names: Array.from({ length: 4 }, () => uniqueName()) };
}

test.for(['a repository', 'a plain folder', 'a zip'])(
  'from %s, dependency folders stay behind and are named',
  async (kind) => {
    const { write, git, key, push, names } = await setUp();
    const files = {
      'venv/SKILL.md': skillMd(names[0]),
      'venv/.gitignore': '.venv\n',
      'venv/bin/venv': 'A script',
      'venv/.venv/lib/pkg/SKILL.md': skillMd('theirs'),
      'venv/py311/pyvenv.cfg': '',
      'venv/tools/node_modules/a.js': '',
      'venv/venv/a.py': '',
    };
    write(files);
    if (kind === 'a repository') for (const args of [['init'], ['add', '.']]) git(...args);
    const { items, stderr } = kind === 'a zip' ? (await key.push(files)).body : await push();
    const kept = (await review.read(items[0])).files.map(({ path }) => path);
    expect([items.length, ...kept]).toEqual([1, '.gitignore', 'SKILL.md', 'bin/venv']);
    const left = items[0].checks.filter(({ reason }) => reason === 'dependencies');
    expect(left.map(({ path }) => path).sort()).toEqual([
      '.venv',
      'py311',
      'tools/node_modules',
      'venv',
    ]);
    if (kind !== 'a zip') expect(stderr).toContain('Left out venv/.venv, which is a dependency');
  },
);

test('several paths make one submission, with each skill once', async () => {
  const { write, push, run, names } = await setUp();
  const [a, b, c, d] = names;
  write({
    'one/notes/SKILL.md': skillMd(a),
    'two/notes/SKILL.md': skillMd(b),
    'two/other/SKILL.md': skillMd(d),
    'c.zip': await zipOf({ 'SKILL.md': skillMd(c) }),
    'README.md': '',
  });
  const paths = ['one', 'one/notes/', 'two/notes/SKILL.md', 'c.zip', 'README.md'];
  const { items, stderr } = await push(paths);
  expect(items.map(({ name, status }) => [name, status])).toEqual(
    [a, b, c].map((name) => [name, 'pending']),
  );
  expect(stderr).toMatch(/README.md, which holds no skill/);
  const checked = JSON.parse((await run(['check', '--json', 'one', 'two/notes'])).stdout);
  expect(checked.items.map(({ folder }) => folder)).toEqual(['one/notes', 'two/notes']);
  expect(await push(['two', 'mistyped'])).toMatchObject({
    code: 2,
    error: { message: 'There is no folder or zip mistyped.' },
  });
});

test('each skill gets the last commit that touched it, unless a message is given', async () => {
  const { git, write, folder, push, commit, names } = await setUp();
  const [a, b, c] = names;
  git('init');
  commit('Add both', { 'a/SKILL.md': skillMd(a), '说明 [b]/SKILL.md': skillMd(b) });
  commit('Explain b', { '说明 [b]/more.md': '' });
  commit('Fix the build', { 'ab/build.sh': '' });
  write({ 'c/SKILL.md': skillMd(c) });
  const messagesOf = async ({ items }) =>
    Object.fromEntries(
      await Promise.all(items.map(async (item) => [item.name, (await review.read(item)).message])),
    );

  const pushed = await push();
  expect(await messagesOf(pushed)).toEqual({ [a]: 'Add both', [b]: 'Explain b', [c]: '' });
  const { body } = await review.create(pushed.items.find(({ name }) => name === a));
  const versions = await admin.get(`${SKILLS}/${body.result.skillId}/versions`);
  expect(versions.body.data[0].origin.message).toBe('Add both');

  write({ 'a/more.md': '' });
  expect(await messagesOf(await push(['a', '-m', 'Mine']))).toEqual({ [a]: 'Mine' });

  git('clone', '--depth=1', `file://${folder}`, 'shallow');
  const shallow = await (await setUp()).push([join(folder, 'shallow')]);
  expect(await messagesOf(shallow)).toEqual({ [a]: '', [b]: '' });
  expect(shallow.stderr).toContain('This clone is shallow');
});
