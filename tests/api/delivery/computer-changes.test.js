import { chmodSync, existsSync, rmSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { COMPUTER, startComputer } from '#tests/helpers/computer.js';
import { readTree } from '#tests/helpers/disk.js';
import { awkwardSkill, publisherOf } from '#tests/helpers/published.js';
import { outcomeOf } from '#tests/helpers/review.js';
import { skillMd } from '#tests/helpers/skills.js';
import { addPerson } from '#tests/helpers/team.js';

const NOTES = '.claude/skills/notes';
const version = (body) => ({ 'SKILL.md': skillMd('notes', { body }) });

test('an install holds the approved bytes alone, and removing it can be undone', async () => {
  const { admin, publish, install, remove, read, post, reasons } = await startComputer();
  const notes = await publish('notes', awkwardSkill('notes'));
  const holdings = async () => (await admin.get(`${notes.path}/installs`)).body.data;
  expect((await install('notes', NOTES)).body).toEqual({ kept: null });
  expect(read(NOTES)).toEqual(notes.files);
  expect(await holdings()).toMatchObject([{ holder: 'Owner', place: '', version: 1 }]);

  const { kept } = (await remove(NOTES)).body;
  expect([read('.claude'), await holdings()]).toEqual([{}, []]);
  await post(`kept/${kept.id}/restore`);
  expect(read(NOTES)).toEqual(notes.files);
  expect(await reasons()).toEqual({ [NOTES]: 'published' });
});

test.for(['edited', 'unmanaged'])(
  'a folder that is %s is replaced only as it was seen, and is kept',
  async (kind) => {
    const { admin, publish, install, remove, write, read, seen, post, kept } =
      await startComputer();
    await publish('notes', version('Theirs.'));
    if (kind === 'edited') await install('notes', NOTES);
    write({ [`${NOTES}/SKILL.md`]: 'Mine' });
    expect(outcomeOf(await install('notes', NOTES))).toEqual([409, 'install_needs_consent']);
    expect(outcomeOf(await remove(NOTES))).toEqual([409, 'install_needs_consent']);

    const stale = await seen(NOTES);
    write({ [`${NOTES}/more.md`]: 'Also mine' });
    expect(outcomeOf(await install('notes', NOTES, stale))).toEqual([
      409,
      'install_changed_meanwhile',
    ]);
    const { body } = await install('notes', NOTES, await seen(NOTES));
    expect(read(NOTES)).toEqual(version('Theirs.'));

    write({ [`${NOTES}/later.md`]: 'Mine again' });
    const displaced = (await post(`kept/${body.kept.id}/restore`)).body.kept;
    expect(read(NOTES)).toEqual({ 'SKILL.md': 'Mine', 'more.md': 'Also mine' });
    expect(await kept()).toMatchObject([{ id: displaced.id, reason: 'replaced' }]);
    await admin.delete(`${COMPUTER}/kept/${displaced.id}`);
    expect(await kept()).toEqual([]);
  },
);

test('nothing is written or deleted through a link', async () => {
  const { publish, install, remove, read, seen, post, at } = await startComputer({
    'source/notes/SKILL.md': 'Mine',
    [NOTES]: { link: '../../source/notes' },
    '.roo/skills/notes': { link: '../../source/notes' },
    '.kiro/skills/notes/inner': { link: '../../../source' },
    'app/.claude/skills': { link: '../../source' },
  });
  await publish('notes', version('Theirs.'));
  await install('notes', NOTES, await seen(NOTES));
  for (const path of ['.roo/skills/notes', '.kiro/skills/notes']) {
    const { kept } = (await remove(path, await seen(path))).body;
    expect((await post(`kept/${kept.id}/restore`)).status).toBe(200);
  }
  await post('folders', { path: at('app') });
  expect((await install('notes', 'app/.claude/skills/notes')).body.error.code).toBe(
    'install_leaves_project',
  );
  expect(outcomeOf(await remove('source/notes/SKILL.md'))).toEqual([409, 'install_not_in_root']);

  expect(read('source')).toEqual({ 'notes/SKILL.md': 'Mine' });
  expect(read(NOTES)).toEqual(version('Theirs.'));
  expect(read('.roo/skills')).toEqual({ notes: { link: '../../source/notes' } });
});

test.for([
  ['a clone', { [`${NOTES}/.git/HEAD`]: 'ref' }, 'install_is_clone'],
  ['a folder in a clone', { '.claude/.git/HEAD': 'ref' }, 'install_is_clone'],
  [
    'the source that a project links to',
    { 'app/.roo/skills/notes': { link: `../../../${NOTES}` } },
    'install_is_link_target',
  ],
])('%s is never replaced, even once adopted', async ([, files, code]) => {
  const { adopt, publish, install, remove, seen, post, read, at } = await startComputer({
    [`${NOTES}/SKILL.md`]: version('Mine.')['SKILL.md'],
    'app/README.md': 'A project',
    ...files,
  });
  await post('folders', { path: at('app') });
  await adopt(NOTES);
  await publish('notes', version('Theirs.'));
  expect((await post('update')).body).toEqual({ updated: 0, failed: [] });
  expect(outcomeOf(await install('notes', NOTES, await seen(NOTES)))).toEqual([409, code]);
  expect(outcomeOf(await remove(NOTES, await seen(NOTES)))).toEqual([409, code]);
  expect(read(NOTES)).toMatchObject(version('Mine.'));
});

test('a read-only folder is left whole, and holds up no other', async () => {
  const { publish, install, post, read, at } = await startComputer();
  await publish('notes', version('One.'));
  for (const path of [NOTES, '.roo/skills/notes']) await install('notes', path);
  chmodSync(at(NOTES), 0o555);
  onTestFinished(() => chmodSync(at(NOTES), 0o755));
  await publish('notes', version('Two.'));
  expect((await post('update')).body).toMatchObject({
    updated: 1,
    failed: [{ path: at(NOTES), code: 'install_read_only' }],
  });
  expect([read(NOTES), read('.roo/skills/notes')]).toEqual([version('One.'), version('Two.')]);
});

test('only the owner’s publishing updates installs, if asked to, and only unedited ones', async () => {
  const computer = await startComputer();
  const { admin, publish, install, write, read, at, services } = computer;
  const held = async () => {
    await services.runner.runDue();
    return read(NOTES);
  };
  await publish('notes', version('One.'));
  for (const path of [NOTES, '.roo/skills/notes']) await install('notes', path);
  write({ '.roo/skills/notes/mine.md': 'Mine' });
  await publish('notes', version('Two.'));
  expect(await held()).toEqual(version('One.'));

  await admin.patch(COMPUTER, { autoUpdate: true });
  const publishAsOther = await publisherOf({
    ...computer,
    admin: await addPerson(computer, 'admin'),
  });
  await publishAsOther('notes', version('Three.'));
  expect(await held()).toEqual(version('One.'));
  await publish('notes', version('Four.'));
  expect(await held()).toEqual(version('Four.'));
  expect(read('.roo/skills/notes')).toEqual({ ...version('One.'), 'mine.md': 'Mine' });
  expect(existsSync(at('.agents'))).toBe(false);
});

const SHARED = '.agents/skills/notes';

test.for([
  [NOTES, SHARED],
  [SHARED, NOTES],
])('where %s links to %s, the folder is updated and can be switched off', async ([link, real]) => {
  const { adopt, publish, remove, post, read, reasons } = await startComputer({
    [`${real}/SKILL.md`]: version('One.')['SKILL.md'],
    [link]: { link: `../../${real}` },
  });
  await adopt(real);
  await publish('notes', version('Two.'));
  expect((await post('update')).body).toEqual({ updated: 1, failed: [] });
  expect([read(link), await reasons()]).toEqual([version('Two.'), { [real]: 'published' }]);

  expect((await remove(real)).body.kept).toMatchObject({ reason: 'removed' });
  expect([read(link), await reasons()]).toEqual([version('Two.'), { [link]: 'published' }]);
});

test('removing a recalled folder takes the links to it too', async () => {
  const { publish, install, remove, write, reasons } = await startComputer();
  const notes = await publish('notes');
  await install('notes', SHARED);
  write({ [NOTES]: { link: `../../${SHARED}` } });
  await notes.recall();
  await remove(SHARED);
  expect(await reasons()).toEqual({});
});

test.for([
  ['renamed', skillMd('My Notes'), 'my-notes'],
  ['repaired', `\uFEFF${skillMd('notes', { description: 'Use when: asked' })}`, 'notes'],
])('a skill that was %s at adoption updates like any other', async ([, text, name]) => {
  const computer = await startComputer({ [`${NOTES}/SKILL.md`]: text });
  const { adopt, publish, post, read, kept, reasons } = computer;
  await adopt(NOTES);
  for (const body of ['Two.', 'Three.']) {
    const { files } = await publish(name, { 'SKILL.md': skillMd(name, { body }) });
    expect((await post('update')).body).toEqual({ updated: 1, failed: [] });
    const path = `.claude/skills/${name}`;
    expect([read(path), await reasons()]).toEqual([files, { [path]: 'published' }]);
  }
  expect((await kept()).map(({ content }) => readTree(content))).toEqual([{ 'SKILL.md': text }]);
});

test('a renamed skill’s folder is not given to its old name unasked', async () => {
  const { adopt, publish, install } = await startComputer({
    [`${NOTES}/SKILL.md`]: skillMd('My Notes'),
  });
  await adopt(NOTES);
  await publish('notes');
  expect(outcomeOf(await install('notes', NOTES))).toEqual([409, 'install_needs_consent']);
});

test('one agent gets or gives up many skills, with no second copy and no edit lost', async () => {
  const { publish, install, post, write, reasons, at } = await startComputer();
  const names = ['notes', 'plans', 'tasks'];
  for (const name of names) await publish(name);
  await install('notes', NOTES);
  const change = async (installed) =>
    (await post('agent', { agent: 'cursor', names, installed })).body;
  expect(await change(true)).toEqual({ updated: 2, failed: [] });
  expect(await change(true)).toEqual({ updated: 0, failed: [] });

  write({ '.cursor/skills/plans/mine.md': 'Mine' });
  expect(await change(false)).toMatchObject({
    updated: 1,
    failed: [{ path: at('.cursor/skills/plans'), code: 'install_needs_consent' }],
  });
  expect(await reasons()).toEqual({ [NOTES]: 'published', '.cursor/skills/plans': 'edited' });
});

const SHARED_NOTES = '.agents/skills/notes';
const linkTo = (name) => ({ link: `../../.agents/skills/${name}` });

test('a renamed skill’s folder and links take its name, unless something else has it', async () => {
  const { adopt, publish, post, read, write, at } = await startComputer({
    [`${SHARED_NOTES}/SKILL.md`]: skillMd('My Notes'),
    [`${SHARED_NOTES}/.env`]: 'KEY=1',
    [NOTES]: linkTo('notes'),
  });
  await adopt(SHARED_NOTES);
  const { files } = await publish('my-notes', {
    'SKILL.md': skillMd('my-notes', { body: 'Two.' }),
  });
  write({ '.claude/skills/my-notes': 'Mine' });
  expect((await post('update')).body.failed).toMatchObject([{ code: 'install_rename_blocked' }]);
  expect(read(SHARED_NOTES)['SKILL.md']).toBe(skillMd('My Notes'));

  rmSync(at('.claude/skills/my-notes'));
  expect((await post('update')).body).toEqual({ updated: 1, failed: [] });
  expect(read('.agents/skills')).toEqual({
    'my-notes/SKILL.md': files['SKILL.md'],
    'my-notes/.env': 'KEY=1',
  });
  expect(read('.claude/skills')).toEqual({ 'my-notes': linkTo('my-notes') });
});

test.for(['unchanged', 'edited'])(
  'a restored folder gets its links back, where the copy for them is %s',
  async (state) => {
    const { publish, install, remove, post, read, write, kept } = await startComputer();
    await publish('notes');
    await install('notes', SHARED_NOTES);
    write({ [NOTES]: linkTo('notes'), '.roo/skills/notes': linkTo('notes') });
    const { id } = (await remove(SHARED_NOTES)).body.kept;
    if (state === 'edited') write({ [`${NOTES}/mine.md`]: 'Mine' });
    const linked = () => [read('.claude/skills'), read('.roo/skills')];
    const before = linked();

    await post(`kept/${id}/restore`);
    const link = { notes: linkTo('notes') };
    expect(linked()).toEqual(state === 'edited' ? before : [link, link]);
    expect(await kept()).toEqual([]);
  },
);
