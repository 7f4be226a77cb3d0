import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdirSync, readdirSync, rmSync, utimesSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { expect, onTestFinished, test } from 'vitest';
import { DAY_MS, MINUTE_MS } from '#shared/platform/limits.ts';
import { readTree, writeTree } from '#tests/helpers/disk.js';
import { projectFolder } from '#tests/helpers/folders.js';
import { installingMachine, LOCK } from '#tests/helpers/installer.js';
import { awkwardSkill, newInstaller, publisherOf } from '#tests/helpers/published.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { uniqueName } from '#tests/helpers/review.js';

const registry = await shareRegistry();
const { url, admin } = registry;
const [publish, { token }] = [await publisherOf(registry), await newInstaller(url, admin)];

const MUTEX = '.local/state/agent-skills/installer.lock';

/** Leaves the installer's mutex as a process would that refreshed it `offsetMs` from now. */
function holdMutex(home, pid, offsetMs) {
  mkdirSync(join(home, MUTEX), { recursive: true });
  writeTree(home, { '.local/state/agent-skills/installer.pid': String(pid) });
  const dated = new Date(Date.now() + offsetMs);
  utimesSync(join(home, MUTEX), dated, dated);
}

async function twoVersions() {
  const name = uniqueName();
  const { files: old } = await publish(name, awkwardSkill(name, 'One.\n'));
  const { files: next } = await publish(name, awkwardSkill(name, 'Two.\n'));
  return { name, old, next, path: `.roo/skills/${name}` };
}

test('a conflict with edits shows the diff, exits 1 and changes nothing, until it is forced', async () => {
  const [edited, other] = [await twoVersions(), await twoVersions()];
  const { skilldesk, json, write, read } = installingMachine(url, token);
  await skilldesk(`install ${edited.name}@1 ${other.name}@1 -a roo`);
  write({ [`${edited.path}/SKILL.md`]: `${edited.old['SKILL.md']}Mine \u001b[2J.\n` });
  const [before, mine] = [read(), read(edited.path)];

  const line = `install ${other.name} ${edited.name}`;
  const { code, stderr } = await skilldesk(line);
  expect([code, read()]).toEqual([1, before]);
  expect(stderr).toMatch(/was edited[^]*-Mine[^]*\+Two/);
  expect(stderr).not.toContain('\u001b');

  const { keptId } = (await json(`${line} --force`)).changes.find(
    ({ name }) => name === edited.name,
  );
  expect([read(edited.path), read(other.path)]).toEqual([edited.next, other.next]);
  await skilldesk(`kept restore ${keptId}`);
  expect(read(edited.path)).toEqual(mine);
});

test.for([
  [
    'an unmanaged folder',
    (path) => ({ [`${path}/SKILL.md`]: 'Mine' }),
    'was not installed by Skilldesk',
  ],
  [
    'a link',
    (path) => ({ 'source/SKILL.md': 'Mine', [path]: { link: '../../source' } }),
    'is a link',
  ],
  ['a clone', (path) => ({ [`${path}/.git/HEAD`]: 'ref' }), 'is in a git clone'],
  [
    'a link out of the project',
    () => ({ '.roo/skills': { link: '../..' } }),
    'leads out of the project',
  ],
])('%s is left alone', async ([, filesAt, message]) => {
  const { name, path } = await twoVersions();
  const { skilldesk, folder, read } = installingMachine(url, token);
  writeTree(folder, filesAt(path));
  expect(await skilldesk(`install ${name} -a codex,roo`)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(message),
  });
  expect(read()).toEqual(filesAt(path));
});

test('a read-only folder stops the whole install', async () => {
  const { name, path } = await twoVersions();
  const { skilldesk, folder, read } = installingMachine(url, token);
  await skilldesk(`install ${name}@1 -a codex,roo`);
  const before = read();
  chmodSync(join(folder, path, 'scripts'), 0o555);
  onTestFinished(() => chmodSync(join(folder, path, 'scripts'), 0o755));
  expect(await skilldesk(`install ${name} --force`)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('is read-only'),
  });
  expect(read()).toEqual(before);
});

test(
  'an install that is killed at any step leaves no half, loses no edit, and can be run again',
  { tags: 'long', timeout: 120_000 },
  async () => {
    const [edited, plain] = [await twoVersions(), await twoVersions()];
    const first = installingMachine(url, token);
    await first.skilldesk(`install ${edited.name}@1 ${plain.name}@1 -a roo`);
    const start = { ...first.read(), [`${edited.path}/mine.md`]: 'Mine' };
    const mine = { ...edited.old, 'mine.md': 'Mine' };
    const line = `install ${edited.name} ${plain.name} --force`;
    const NODE_OPTIONS = `--import=${join(projectFolder, 'tests/cli/kill-at-rename.js')}`;

    let step = 0;
    for (let code = null; code !== 0;) {
      const { skilldesk, folder, home, write, read, lock } = installingMachine(url, token);
      write(start);
      ({ code } = await skilldesk(line, { env: { NODE_OPTIONS, KILL_AT: String(++step) } }));
      expect([null, 0]).toContain(code);
      for (const [{ path, next }, old] of [
        [edited, mine],
        [plain, plain.old],
      ]) {
        if (existsSync(join(folder, path))) {
          expect([old, next], `step ${step}`).toContainEqual(read(path));
        }
      }

      // Spares each step the wait for a killed command's mutex, which has a test of its own.
      if (code === null) utimesSync(join(home, MUTEX), 0, 0);
      expect(await skilldesk(line), `step ${step}`).toMatchObject({ code: 0 });
      expect([read(edited.path), read(plain.path)]).toEqual([edited.next, plain.next]);
      expect(readdirSync(join(folder, '.roo/skills')).sort()).toEqual(
        [edited.name, plain.name].sort(),
      );
      expect(readdirSync(folder)).toEqual(['.roo', LOCK]);
      expect(lock().skills[plain.name].version).toBe(2);
      const kept = Object.keys(readTree(join(home, '.local/state/agent-skills/kept')));
      expect(
        kept.filter((path) => path.endsWith('content/mine.md')),
        `step ${step}`,
      ).toHaveLength(1);
    }
    expect(step).toBeGreaterThan(8);
  },
);

test('syncs at the same time take turns, and one of them does the work', async () => {
  const { name, next, path } = await twoVersions();
  const { skilldesk, read, folder } = installingMachine(url, token);
  await skilldesk(`install ${name} -a roo`);
  rmSync(join(folder, '.roo'), { recursive: true });
  const runs = await Promise.all([1, 2, 3].map(() => skilldesk('sync --json')));
  expect(runs.map(({ code }) => code)).toEqual([0, 0, 0]);
  expect(runs.map(({ stdout }) => JSON.parse(stdout).changes.length).sort()).toEqual([0, 0, 1]);
  expect(read(path)).toEqual(next);
});

test.for([
  ['whose holder has ended', 0, () => spawnSync(process.execPath, ['--version']).pid],
  // Under the number of a process that lives, as may happen after a restart.
  ['that is dated in the future', 90 * DAY_MS, () => process.pid],
  ['that has not been refreshed for ten minutes', -10 * MINUTE_MS, () => process.pid],
])('a mutex %s holds up no command for long', async ([, offsetMs, holder]) => {
  const [{ name }, { skilldesk, home }] = [await twoVersions(), installingMachine(url, token)];
  holdMutex(home, holder(), offsetMs);
  expect(await skilldesk(`install ${name} -a roo`)).toMatchObject({ code: 0 });
  expect(existsSync(join(home, MUTEX))).toBe(false);
});

test('a command that is busy for a minute keeps the mutex', async () => {
  const [{ name }, { start, home, read }] = [await twoVersions(), installingMachine(url, token)];
  holdMutex(home, process.pid, -MINUTE_MS);
  const waiting = start(['install', name, '-a', 'roo']);
  await waiting.prints(/Waiting for another/);
  expect(read()).toEqual({});
  rmSync(join(home, MUTEX), { recursive: true });
  expect(await waiting.ended).toMatchObject({ code: 0 });
});

test('a command that was overtaken while it was held up changes nothing', async () => {
  const { name } = await twoVersions();
  const relay = createServer((socket) => {
    holdMutex(machine.home, process.pid, 0);
    pipeline(socket, connect(new URL(url).port, '127.0.0.1'), socket, () => undefined);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void relay.close());
  const machine = installingMachine(`http://127.0.0.1:${relay.address().port}`, token);
  expect((await machine.json(`install ${name} -a roo`)).error.code).toBe('install_overtaken');
  expect(machine.read()).toEqual({});
});
