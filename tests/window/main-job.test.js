import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test, vi } from 'vitest';
import { projectFolder, temporaryFolder } from '#tests/helpers/folders.js';
import { openWindow } from '#tests/helpers/window.js';
import { doMainJob } from './main-job.js';

const EXECUTABLES = {
  linux: 'skilldesk',
  win32: 'Skilldesk.exe',
  darwin: 'Skilldesk.app/Contents/MacOS/Skilldesk',
};

test('a skill is pushed, reviewed, overwritten and published', async () => {
  await doMainJob(await openWindow());
});

test('the packaged app does the same', { timeout: 300_000 }, async () => {
  const output = temporaryFolder();
  const runtime = dirname(process.env.SKILLDESK_TEST_ELECTRON).replace(/\/Electron\.app\/.*/, '');
  const version = readFileSync(join(runtime, 'version'), 'utf8').trim();
  const settings = [
    `electronDist=${runtime}`,
    `electronVersion=${version}`,
    `directories.output=${output}`,
    // Playwright drives the app through the inspector. Every other fuse is as it ships.
    'electronFuses.enableNodeCliInspectArguments=true',
  ];
  const builder = [
    'node_modules/electron-builder/cli.js',
    '--dir',
    '--config',
    'build/electron-builder.yml',
  ];
  await promisify(execFile)(
    process.execPath,
    [...builder, ...settings.map((setting) => `-c.${setting}`)],
    {
      cwd: projectFolder,
      env: { ...process.env, NO_UPDATE_NOTIFIER: '1' },
    },
  );
  const unpacked = readdirSync(output).find((name) => /^(linux|win|mac)/.test(name));

  // Without its fuse, this variable would make the program a plain Node, with no window.
  vi.stubEnv('ELECTRON_RUN_AS_NODE', '1');
  const window = await openWindow({
    executable: join(output, unpacked, EXECUTABLES[process.platform]),
  });
  expect(await window.app.evaluate(({ app }) => app.isPackaged)).toBe(true);
  await doMainJob(window);
});
