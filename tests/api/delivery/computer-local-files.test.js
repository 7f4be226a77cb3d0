import { expect, test } from 'vitest';
import { startComputer } from '#tests/helpers/computer.js';
import { skillMd } from '#tests/helpers/skills.js';

const PATH = '.roo/skills/notes';
const LOCAL = { '.env': 'KEY=secret', 'venv/bin/python': { link: '/usr/bin/python3' } };
const version = (body, more) => ({
  'SKILL.md': skillMd('notes', { body }),
  '.gitignore': '.env\n',
  ...more,
});
const placed = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, file]) => [`${PATH}/${path}`, file]));

test('local files are not adopted, are no edits, and stay until a version wants their place', async () => {
  const { adopt, candidates, publish, post, reasons, read, write, install, seen } =
    await startComputer(placed({ ...version('One.\n'), ...LOCAL }));
  expect((await candidates(PATH))[0].files.map(({ path }) => path)).toEqual([
    '.gitignore',
    'SKILL.md',
  ]);
  await adopt(PATH);
  write(placed({ 'node_modules/a.js': '' }));
  expect(await reasons()).toEqual({ [PATH]: 'published' });

  await publish('notes', version('Two.\n'));
  expect((await post('update', {})).body).toEqual({ updated: 1, failed: [] });
  expect(read(PATH)).toEqual({ ...version('Two.\n'), ...LOCAL, 'node_modules/a.js': '' });

  await publish('notes', version('Three.\n', { '.env': 'KEY=' }));
  expect((await post('update', {})).body.failed).toMatchObject([
    { code: 'install_displaces_local' },
  ]);
  expect(read(PATH)['.env']).toBe('KEY=secret');
  expect((await install('notes', PATH, await seen(PATH))).body.kept.reason).toBe('replaced');
  expect(await reasons()).toEqual({ [PATH]: 'published' });
});

test('a link that git checked out as text is named, and does not stop the scan', async () => {
  const { publish, install, scan } = await startComputer({ '.roo/skills': '../.agents/skills' });
  await publish('notes');
  expect((await install('notes', PATH)).body.error.code).toBe('path_link_as_text');
  expect((await scan()).copies).toEqual([]);
});
