import { lstatSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ignoredOutside } from '#core/delivery/computer/watched.ts';
import { startComputer } from '#tests/helpers/computer.js';
import { writeTree } from '#tests/helpers/disk.js';
import { temporaryFolder } from '#tests/helpers/folders.js';
import { skillMd } from '#tests/helpers/skills.js';

const NOTES = '.claude/skills/notes';

test('edits, new skills and deletions are announced', async () => {
  const { services, publish, install, post, write, reasons, at } = await startComputer({
    'app/docs/README.md': 'A project',
    'source/linked/SKILL.md': skillMd('linked'),
    '.roo/skills/linked': { link: '../../source/linked' },
  });
  await publish('notes');
  await install('notes', NOTES);
  await post('folders', { path: at('app') });

  // As the view does, it scans once, and then only when it is told to.
  let [shown, scans] = [undefined, Promise.resolve()];
  const scanAgain = () => (scans = scans.then(async () => (shown = await reasons())));
  const unsubscribe = services.events.subscribe(scanAgain);
  await reasons();
  const shows = (path, reason) => expect.poll(() => shown?.[path]).toBe(reason);
  await shows(NOTES, 'published');

  write({ [`${NOTES}/deep/mine.md`]: 'Mine' });
  await shows(NOTES, 'edited');
  write({ 'source/linked/SKILL.md': 'No frontmatter' });
  await shows('source/linked', 'invalid');
  for (const path of ['.codex/skills/first', 'app/docs/new/second']) {
    write({ [`${path}/SKILL.md`]: skillMd('fresh') });
    await shows(path, 'not-in-library');
  }
  rmSync(at('.claude'), { recursive: true });
  await shows(NOTES, undefined);
  unsubscribe();
  await scans;
});

test.for([
  ['skills/notes/scripts', false],
  ['skills/notes/scripts/run.sh', false],
  ['skills/notes/node_modules', true],
  ['skills/notes/any-name', true],
  ['skills/notes/.git', true],
  ['app/docs', false],
  ['app/docs/deeper', true],
  ['app/index.js', true],
  ['Documents', true],
])('whether the watcher passes over %s: %s', ([path, isIgnored]) => {
  const home = temporaryFolder();
  writeTree(home, {
    'skills/notes/scripts/run.sh': '',
    'skills/notes/node_modules/a/index.js': '',
    'skills/notes/any-name/pyvenv.cfg': '',
    'skills/notes/.git/HEAD': '',
    'app/docs/deeper/a.md': '',
    'app/index.js': '',
    'Documents/a.md': '',
  });
  const ignores = ignoredOutside({ whole: [join(home, 'skills')], searched: [join(home, 'app')] });
  expect(ignores(join(home, path), lstatSync(join(home, path)))).toBe(isIgnored);
});

test('removing a folder that was deleted by hand keeps nothing, and is not logged', async () => {
  const { admin, publish, install, remove, kept, at } = await startComputer();
  await publish('notes');
  await install('notes', NOTES);
  rmSync(at(NOTES), { recursive: true });
  expect([(await remove(NOTES)).body, await kept()]).toEqual([{ kept: null }, []]);
  const actions = (await admin.get('/admin/v1/audit')).body.data.map(({ action }) => action);
  expect(actions.filter((action) => action.startsWith('computer.'))).toEqual(['computer.install']);
});
