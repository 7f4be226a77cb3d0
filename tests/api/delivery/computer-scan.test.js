import { expect, test } from 'vitest';
import { COMPUTER, startComputer } from '#tests/helpers/computer.js';
import { outcomeOf } from '#tests/helpers/review.js';
import { skillMd } from '#tests/helpers/skills.js';

test('links are followed, and all ways to one folder are one copy', async () => {
  const { scan } = await startComputer({
    '.agents/skills/notes/SKILL.md': skillMd('notes'),
    '.claude/skills/notes': { link: '../../.agents/skills/notes' },
    '.roo/skills': { link: '../.agents/skills' },
    '.claude/skills/loop/again': { link: '..' },
  });
  const { copies } = await scan();
  const [notes, ...others] = copies.filter(({ name }) => name === 'notes');
  expect(others).toEqual([]);
  expect(notes).toMatchObject({
    label: '~/.agents/skills/notes',
    status: 'unmanaged',
    guard: null,
  });
  expect(notes.places.map(({ label, agents, isLink }) => [label, agents, isLink])).toEqual([
    ['~/.claude/skills/notes', ['claude-code'], true],
    ['~/.agents/skills/notes', expect.arrayContaining(['codex', 'cline', 'roo']), false],
  ]);
});

test('each copy has a status and the reason for it', async () => {
  const { publish, install, write, reasons } = await startComputer({
    '.claude/skills/dangling': { link: '../nowhere' },
    '.claude/skills/self': { link: 'self' },
    '.claude/skills/empty/notes.txt': 'No skill',
    '.claude/skills/bad/SKILL.md': 'No frontmatter',
    '.claude/skills/own/SKILL.md': `\uFEFF${skillMd('own', { description: 'Use when: asked' })}`,
    '.claude/skills/twin/SKILL.md': skillMd('twin'),
    '.claude/skills/pack/skills/rival/SKILL.md': skillMd('rival', { body: 'Mine.' }),
    '.claude/skills/.system/hidden/SKILL.md': skillMd('hidden'),
    '.claude/skills/half/SKILL.md': { link: '../gone.md' },
    '.claude/skills/README.md': 'A file',
  });
  const skills = {};
  for (const name of ['twin', 'rival', 'fresh', 'old', 'touched', 'leaky']) {
    skills[name] = await publish(name);
  }
  for (const name of ['fresh', 'old', 'touched', 'leaky']) {
    await install(name, `.roo/skills/${name}`);
  }
  await publish('old', { 'SKILL.md': skillMd('old', { body: 'Newer.' }) });
  await skills.leaky.recall();
  write({ '.roo/skills/touched/extra.md': 'Mine', '.roo/skills/fresh/.DS_Store': 'litter' });

  expect(await reasons()).toEqual({
    '.claude/skills/dangling': 'dangling-link',
    '.claude/skills/self': 'looping-link',
    '.claude/skills/half': 'skill-file-not-file',
    '.claude/skills/empty': 'no-skill-file',
    '.claude/skills/bad': 'invalid',
    '.claude/skills/own': 'not-in-library',
    '.claude/skills/twin': 'same-as-library',
    '.claude/skills/pack/skills/rival': 'differs-from-library',
    '.roo/skills/fresh': 'published',
    '.roo/skills/old': 'superseded',
    '.roo/skills/touched': 'edited',
    '.roo/skills/leaky': 'recalled',
  });
});

test('an added folder is searched, as a project and in depth, until it is forgotten', async () => {
  const { admin, post, reasons } = await startComputer({
    'my app/.claude/skills/deploy/SKILL.md': skillMd('deploy'),
    'my app/docs/skills/style/SKILL.md': skillMd('style'),
    'my app/skills/juggling/index.html': 'Not a skill',
    'my app/node_modules/other/SKILL.md': skillMd('other'),
  });
  const { body: added } = await post('folders', { path: '"~/my app/"' });
  expect((await post('folders', { path: added.path })).body).toEqual(added);
  expect(Object.keys(await reasons())).toEqual([
    'my app/.claude/skills/deploy',
    'my app/docs/skills/style',
  ]);
  await admin.delete(`${COMPUTER}/folders/${added.id}`);
  expect(await reasons()).toEqual({});

  for (const [path, ...outcome] of [
    ['my app', 400, 'path_not_absolute'],
    ['~/missing', 404, 'folder_not_found'],
    ['~/a\0b', 400, 'invalid_request'],
    ['~', 409, 'folder_is_home'],
  ]) {
    expect(outcomeOf(await post('folders', { path })), path).toEqual(outcome);
  }
});

test('an agent’s token cost counts what it loads, and each name once', async () => {
  // With the name, each is 40 characters, and so 10 tokens.
  const sized = (name) => skillMd(name, { description: 'x'.repeat(38 - name.length) });
  const { scan, post } = await startComputer({
    '.claude/skills/one/SKILL.md': sized('one'),
    '.agents/skills/two/SKILL.md': sized('two'),
    '.cursor/skills/three/SKILL.md': sized('three'),
    'app/.claude/skills/one/SKILL.md': sized('one'),
    'app/.claude/skills/four/SKILL.md': sized('four'),
  });
  await post('folders', { path: '~/app' });
  const { scopes, presentAgents } = await scan();
  const costs = scopes.map(({ agents }) =>
    ['claude-code', 'codex', 'cursor', 'roo'].map(
      (name) => agents.find(({ id }) => id === name).tokenCost,
    ),
  );
  expect(costs).toEqual([
    [10, 10, 30, 0],
    [20, 10, 40, 0],
  ]);
  expect(presentAgents).toEqual(['claude-code', 'cursor']);
});

test('skills are found in every folder that an agent reads', async () => {
  const folders = [
    '.codex/skills/one',
    '.gemini/config/skills/two',
    '.gemini/antigravity/skills/three',
    '.factory/skills/four',
    'app/.cursor/skills/five',
    'app/.github/skills/six',
  ];
  const { scan, post } = await startComputer({
    ...Object.fromEntries(folders.map((path) => [`${path}/SKILL.md`, skillMd('notes')])),
    '.codex/skills/.system/bundled/SKILL.md': skillMd('bundled'),
    'app/data/skills/juggling/scores.csv': 'Not a skill',
  });
  await post('folders', { path: '~/app' });
  const places = (await scan()).copies.flatMap((copy) => copy.places);
  expect(Object.fromEntries(places.map(({ label, loadedBy }) => [label, loadedBy]))).toEqual({
    '~/.codex/skills/one': ['codex', 'cursor'],
    '~/.gemini/config/skills/two': ['antigravity'],
    '~/.gemini/antigravity/skills/three': [],
    '~/.factory/skills/four': ['droid'],
    '~/app/.cursor/skills/five': ['cursor'],
    '~/app/.github/skills/six': ['github-copilot'],
  });
});
