// A real and small file system, mounted where only the server under test sees it.
import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BACKUPS, CLI, databaseIn, hashOf, namesIn } from '#tests/helpers/backups.js';
import { ADMIN_TOKEN, callersOf } from '#tests/helpers/client.js';
import { SKILLDESK, startNode } from '#tests/helpers/commands.js';
import { temporaryFolder } from '#tests/helpers/folders.js';
import { installingMachine } from '#tests/helpers/installer.js';
import { newInstaller, publisherOf } from '#tests/helpers/published.js';
import { startRegistry } from '#tests/helpers/registry.js';
import { ITEMS, outcomeOf } from '#tests/helpers/review.js';
import { skillFolder } from '#tests/helpers/skills.js';

const UNSHARE = ['--map-root-user', '--mount', 'sh', '-c'];
const canMount = spawnSync('unshare', [...UNSHARE, 'mount -t tmpfs none /mnt']).status === 0;

function serveAfter(setUp, folder) {
  const args = [
    ...UNSHARE,
    `${setUp} && exec "$@"`,
    folder,
    process.execPath,
    CLI,
    'serve',
    '--data',
    folder,
    '--port',
    '0',
  ];
  return startNode(args, { program: 'unshare', env: { SKILLDESK_ADMIN_TOKEN: ADMIN_TOKEN } });
}

const SMALL_DISK = 'mount -t tmpfs -o size=8m none "$0"';

describe.skipIf(!canMount)('a data folder', () => {
  test('on a disk that fills up refuses changes, goes on being read, and recovers', async () => {
    const folder = temporaryFolder();
    const { child, prints } = serveAfter(SMALL_DISK, folder);
    const { admin, newKey } = callersOf((await prints(/ at (http:\S+)\n/))[1]);
    const [key, unused] = [await newKey(), await newKey()];
    const filler = join(`/proc/${child.pid}/root`, folder, 'filler');
    expect(() => writeFileSync(filler, Buffer.alloc(8 * 2 ** 20))).toThrow('ENOSPC');

    const big = skillFolder('big', { files: { 'noise.bin': randomBytes(500_000) } });
    expect(outcomeOf(await key.push(big))).toEqual([507, 'disk_full']);
    expect(outcomeOf(await admin.post(BACKUPS))).toEqual([507, 'disk_full']);
    expect((await unused.get('/skills/registry/v1/submissions')).status).toBe(200);
    expect((await admin.get(ITEMS)).body.data).toEqual([]);

    rmSync(filler);
    expect((await key.push(big)).status).toBe(201);
    expect((await admin.post('/admin/v1/verify')).body).toMatchObject({ ok: true, blobs: 2 });
  });

  test(
    'with no room for the marketplace says so, and leaves no part of it',
    { tags: 'long' },
    async () => {
      const folder = temporaryFolder();
      const { child, prints } = serveAfter('mount -t tmpfs -o size=24m none "$0"', folder);
      const callers = callersOf((await prints(/ at (http:\S+)\n/))[1]);
      const publish = await publisherOf(callers);
      await publish('big', skillFolder('big', { files: { 'noise.bin': randomBytes(200_000) } }));
      const { token } = await newInstaller(callers.url, callers.admin);
      const refs = () =>
        callers.admin.get(`/t/${token}/marketplace.git/info/refs?service=git-upload-pack`);
      const inside = (name) => join(`/proc/${child.pid}/root`, folder, name);
      const filler = inside('filler');

      // Git fails at another step with each amount of room.
      for (const room of [0, 4096, 8192, 12_288, 100_000]) {
        expect(() => writeFileSync(filler, Buffer.alloc(24 * 2 ** 20))).toThrow('ENOSPC');
        truncateSync(filler, statSync(filler).size - room);
        expect(outcomeOf(await refs()), `${room} bytes`).toEqual([507, 'disk_full']);
        expect(namesIn(inside('marketplace'))).toEqual([]);
      }
      rmSync(filler);
      expect((await refs()).status).toBe(200);
    },
  );

  test('on a full disk does not start, and says why', async () => {
    const { ended } = serveAfter(
      `${SMALL_DISK} && { cat /dev/zero > "$0/filler" 2> /dev/null; true; }`,
      temporaryFolder(),
    );
    expect(await ended).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^skilldesk: The disk of .* is full/),
    });
  });

  test('whose backups are on another disk is restored', async () => {
    const { folder, close } = await startRegistry();
    await close();
    const script =
      'mkdir "$0/backups" && mount -t tmpfs none "$0/backups" && "$@" && ls "$0/backups"';
    const restore = [process.execPath, CLI, 'restore', databaseIn(folder), '--data', folder];
    const { ended } = startNode([...UNSHARE, script, folder, ...restore], { program: 'unshare' });
    expect(await ended).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^before-restore-.*\.db$/m),
    });
  });

  test('that is read-only does not start, and is left as it was', async () => {
    const { folder, close } = await startRegistry();
    await close();
    const state = () => [namesIn(folder), hashOf(databaseIn(folder))];
    const before = state();
    const { ended } = serveAfter('mount --bind "$0" "$0" && mount -o remount,bind,ro "$0"', folder);
    expect(await ended).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^skilldesk: The data folder .* is read-only/),
    });
    expect(state()).toEqual(before);
  });
});

test.skipIf(!canMount).for([
  ['ro', '.roo is on a disk that is mounted read-only'],
  ['size=64k', '.roo/skills/big is full'],
])('an install on a disk with the option %s names the cause', async ([option, cause]) => {
  const registry = await startRegistry();
  const publish = await publisherOf(registry);
  await publish('big', skillFolder('big', { files: { 'a.txt': 'a\n'.repeat(100_000) } }));
  const { token } = await newInstaller(registry.url, registry.admin);
  const { folder, env } = installingMachine(registry.url, token);
  const setUp = `mkdir .roo && mount -t tmpfs -o ${option} none .roo && exec "$0" "$@"`;
  const args = [...UNSHARE, setUp, process.execPath, SKILLDESK, 'install', 'big', '-a', 'roo'];
  const ended = await startNode(args, { program: 'unshare', cwd: folder, env }).ended;
  expect(ended).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
});
