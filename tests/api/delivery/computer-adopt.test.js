import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { COMPUTER, startComputer } from '#tests/helpers/computer.js';
import { awkwardSkill } from '#tests/helpers/published.js';
import { ITEMS, outcomeOf, SKILLS } from '#tests/helpers/review.js';
import { skillFolder, skillMd, zipOf } from '#tests/helpers/skills.js';

const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, file]) => [`${folder}/${path}`, file]));

test(
  'adopting makes one approved submission, past the push limits, and touches no original',
  { tags: 'long' },
  async () => {
    const many = Array.from({ length: 60 }, (_, index) => skillFolder(`skill-${index}`));
    const { admin, adopt, read, reasons, install } = await startComputer({
      ...under('.claude/skills', Object.assign({}, ...many)),
      ...under('.claude/skills/notes', awkwardSkill('notes')),
      ...under('.kiro/skills/notes', awkwardSkill('notes')),
    });
    const before = read('.claude');
    const { body } = await adopt('.claude/skills', '.kiro/skills');

    const { data: items } = (await admin.get(`${ITEMS}?limit=200`)).body;
    expect(items).toHaveLength(61);
    for (const item of items) {
      expect(item).toMatchObject({
        status: 'approved',
        submissionId: body.submissionId,
        submitter: { kind: 'computer', name: 'This computer' },
        reviewer: { name: 'Owner' },
      });
    }
    expect(read('.claude')).toEqual(before);
    expect(Object.values(await reasons())).toEqual(Array(62).fill('published'));
    await install('notes', '.roo/skills/notes');
    expect(read('.roo/skills/notes')).toEqual(awkwardSkill('notes'));
    expect((await adopt('.claude/skills')).body.submissionId).toBe(null);
  },
);

test('a name that is invalid or missing gets a valid one, in the library alone', async () => {
  const files = {
    'My Notes/SKILL.md': skillMd('My Notes'),
    'weekly/SKILL.md': skillMd('周报'),
    'Bare One/SKILL.md': '---\r\ndescription: Has no name.\r\n---\r\nText\r\n',
    'blank/skill.md': '---\nname:\ndescription: Has an empty name.\n---\n',
  };
  const { adopt, read, scan, install } = await startComputer(under('.claude/skills', files));
  const { skills } = (await adopt('.claude/skills')).body;
  expect(skills.map(({ name }) => name).sort()).toEqual([
    'bare-one',
    'blank',
    'my-notes',
    'weekly',
  ]);
  expect(read('.claude/skills')).toEqual(files);
  expect((await scan()).copies.map(({ status }) => status)).toEqual(Array(4).fill('current'));

  for (const name of ['bare-one', 'blank']) await install(name, `.roo/skills/${name}`);
  expect(read('.roo/skills')).toEqual({
    'bare-one/SKILL.md': '---\r\nname: bare-one\r\ndescription: Has no name.\r\n---\r\nText\r\n',
    'blank/SKILL.md': '---\nname: blank\ndescription: Has an empty name.\n---\n',
  });
});

test('what is adopted is repaired in the library, and its original counts as current', async () => {
  const files = { 'news/SKILL.md': '--- \rdescription: Posts to #news\r---\rText\r' };
  const { adopt, read, scan, install } = await startComputer(under('.claude/skills', files));
  await adopt('.claude/skills');
  expect(read('.claude/skills')).toEqual(files);
  expect((await scan()).copies).toMatchObject([{ status: 'current' }]);
  await install('news', '.roo/skills/news');
  expect(read('.roo/skills/news')).toEqual({
    'SKILL.md': '---\nname: news\ndescription: "Posts to #news"\n---\nText\n',
  });
});

test('differing copies of one name are both kept under two names, and never merged in silence', async () => {
  const { admin, post, candidates, choiceOf, scan } = await startComputer({
    '.claude/skills/notes/SKILL.md': skillMd('notes', { body: 'One.' }),
    '.roo/skills/notes/SKILL.md': skillMd('notes', { body: 'Two.' }),
  });
  const [one, two] = (await candidates('.claude', '.roo')).map(choiceOf);
  expect(outcomeOf(await post('adopt', { skills: [one, two] }))).toEqual([
    409,
    'adoption_same_name',
  ]);
  await post('adopt', { skills: [one] });
  const skills = [{ ...two, name: 'first' }, two];
  expect(outcomeOf(await post('adopt', { skills }))).toEqual([409, 'name_taken']);
  expect((await admin.get(SKILLS)).body.meta.total).toBe(1);

  await post('adopt', { skills: [{ ...two, name: 'notes-2' }] });
  expect((await scan()).copies).toMatchObject([
    { name: 'notes', status: 'current' },
    { name: 'notes-2', status: 'current', label: '~/.roo/skills/notes' },
  ]);
});

test('what is adopted is what was shown, and a later edit becomes the next version', async () => {
  const path = '.claude/skills/notes';
  const { post, candidates, choiceOf, write, reasons } = await startComputer(
    under(path, { 'SKILL.md': skillMd('notes') }),
  );
  const [shown] = await candidates(path);
  write(under(path, { 'late.md': 'Not shown' }));
  await post('adopt', { skills: [choiceOf(shown)] });
  expect(await reasons()).toEqual({ [path]: 'edited' });

  const [edited] = await candidates(path);
  const submit = (expectedVersion) =>
    post('adopt', { skills: [{ ...choiceOf(edited), expectedVersion }] });
  expect(outcomeOf(await submit(7))).toEqual([409, 'version_conflict']);
  expect((await submit(edited.namesake.latestVersion)).body.skills).toMatchObject([{ version: 2 }]);
  expect(await reasons()).toEqual({ [path]: 'published' });
});

test('ignored files, packages and links stay out, and the checks say so', async () => {
  const { candidates } = await startComputer({
    secret: 'Private',
    'dotfiles/main.md': skillMd('notes'),
    'notes/SKILL.md': { link: '../dotfiles/main.md' },
    'notes/.gitignore': '.env\n',
    'notes/.env': 'KEY=1',
    'notes/node_modules/left/index.js': '',
    'notes/key': { link: '../secret' },
  });
  const [{ files, checks, isValid }] = await candidates('notes');
  expect([isValid, ...files.map(({ path }) => path)]).toEqual([true, '.gitignore', 'SKILL.md']);
  expect(checks.map(({ reason }) => reason)).toEqual(expect.arrayContaining(['ignored', 'link']));
});

test('in a repository, links are followed within it, and its plugin is named', async () => {
  const { candidates, at } = await startComputer({
    'outside.md': skillMd('stolen'),
    'repo/.gitignore': '.env\n',
    'repo/.env': 'KEY=1',
    'repo/guide.md': 'Shared',
    'repo/.claude-plugin/plugin.json': '{}',
    'repo/commands/go.md': 'Go',
    'repo/skills/notes/SKILL.md': skillMd('notes'),
    'repo/skills/notes/env': { link: '../../.env' },
    'repo/skills/notes/guide.md': { link: '../../guide.md' },
    'repo/skills/stolen/SKILL.md': { link: '../../../outside.md' },
  });
  execFileSync('git', ['init', '-q', at('repo')]);
  const [notes, stolen] = await candidates('repo/skills');
  expect(notes.files.map(({ path, size }) => [path, size]).at(-1)).toEqual(['guide.md', 6]);
  expect(notes.checks.map(({ reason, values }) => `${reason} ${values.path}`)).toEqual([
    'link-target env',
    'link guide.md',
    'left-behind commands/go.md',
  ]);
  expect(stolen).toMatchObject({
    isValid: false,
    files: [],
    checks: [{ reason: 'no-skill-file' }, { reason: 'link' }, { reason: 'left-behind' }],
  });
});

test('a zip goes the same way, and what holds no valid skill says why', async () => {
  const { post, at, candidates, adopt, choiceOf } = await startComputer({
    'Two skills.zip': await zipOf({ ...skillFolder('one'), ...skillFolder('two') }),
    'bad/SKILL.md': '---\nname: bad\n---\n',
    'text.zip': 'Not a zip',
    'none/readme.md': 'No skill',
  });
  expect((await adopt('Two skills.zip')).body.skills).toMatchObject([
    { name: 'one' },
    { name: 'two' },
  ]);

  const [bad] = await candidates('bad');
  expect(bad).toMatchObject({ isValid: false, checks: [{ level: 'error' }] });
  expect(outcomeOf(await post('adopt', { skills: [choiceOf(bad)] }))).toEqual([
    422,
    'adoption_invalid',
  ]);
  for (const [path, code] of [
    ['text.zip', 'package_unreadable'],
    ['none', 'nothing_to_adopt'],
    ['missing', 'folder_not_found'],
  ]) {
    expect((await post('candidates', { paths: [at(path)] })).body.error.code).toBe(code);
  }
});

test('skills with Chinese names each get a name, and one that was held back can be published', async () => {
  const { admin, post, candidates, choiceOf } = await startComputer({
    ...skillFolder('周报'),
    ...skillFolder('日报'),
  });
  const skills = (await candidates('')).map(choiceOf);
  const published = async (publish) => {
    await post('adopt', { skills, publish });
    return (await admin.get(SKILLS)).body.data.map(({ publishedVersion }) => publishedVersion);
  };
  expect([await published(false), await published(true)]).toEqual([
    [null, null],
    [1, 1],
  ]);
});

test('an edit shows in a folder with more files than a skill may have', async () => {
  const packages = Array.from({ length: 600 }, (_, index) => [`node_modules/p/${index}.js`, '']);
  const files = {
    'SKILL.md': skillMd('big'),
    'scripts/run.py': 'one',
    ...Object.fromEntries(packages),
  };
  const { adopt, write, reasons, seen } = await startComputer(under('.roo/skills/big', files));
  await adopt('.roo');
  expect(Object.values(await reasons())).toEqual(['published']);
  write({ '.roo/skills/big/scripts/run.py': 'two' });
  expect(Object.values(await reasons())).toEqual(['edited']);
  write(
    under('.roo/skills/big/vendor', Object.fromEntries(packages.map((_, at) => [`${at}.js`, '']))),
  );
  const before = await seen('.roo/skills/big');
  write({ '.roo/skills/big/vendor/99.js': 'Past the limit' });
  expect(await seen('.roo/skills/big')).not.toEqual(before);
});

test('a folder and a candidate have a card, with the licence of their repository', async () => {
  const files = { 'a.sh': 'curl https://one.example.net\necho a >> ~/.bashrc\n' };
  const { admin, at, candidates } = await startComputer({
    ...under('code/tools/skills', skillFolder('notes', { files })),
    'code/tools/LICENSE': 'All rights reserved.',
  });
  execFileSync('git', ['init', '-q', at('code/tools')]);
  const [{ digest, checks }] = await candidates('code/tools');
  expect(checks.map(({ code }) => code)).toContain('configuration');
  const path = encodeURIComponent(at('code/tools/skills/notes'));

  for (const query of [`card?path=${path}`, `candidates/card?digest=${digest}`]) {
    expect((await admin.get(`${COMPUTER}/${query}`)).body).toMatchObject({
      cardReady: true,
      capabilities: expect.arrayContaining([
        expect.objectContaining({ kind: 'network', target: 'one.example.net', path: 'a.sh' }),
      ]),
      licence: { copying: 'forbidden', inherited: true },
    });
  }
  expect(outcomeOf(await admin.get(`${COMPUTER}/candidates/card?digest=gone`))).toEqual([
    409,
    'adoption_expired',
  ]);
});
