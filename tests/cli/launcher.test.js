import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY_MS } from '#shared/platform/limits.ts';
import { clientOf } from '#tests/helpers/client.js';
import { runNode, startServing } from '#tests/helpers/commands.js';
import { projectFolder, temporaryFolder } from '#tests/helpers/folders.js';

const LAUNCH = join(projectFolder, 'build/launch.js');

/** The real launcher in a tiny project, whose bundler only makes the output folder or fails. */
function tinyProject() {
  const folder = temporaryFolder();
  const write = (path, content) => {
    fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
    fs.writeFileSync(join(folder, path), content);
  };
  fs.cpSync(join(projectFolder, 'build/launcher'), join(folder, 'build/launcher'), {
    recursive: true,
  });
  const sources = ['electron/a.ts', 'renderer/a.vue', 'shared/a.ts', 'electron.vite.config.ts'];
  for (const path of [...sources, 'package-lock.json']) write(path, 'first');
  write('package.json', '{"type": "module"}');
  write('node_modules/electron-vite/package.json', '{"bin": "bundle.cjs"}');
  write(
    'node_modules/electron-vite/bundle.cjs',
    "fs = require('fs'); fs.mkdirSync('out', { recursive: true }); process.exitCode = +process.env.FAIL",
  );
  write('node_modules/vite/package.json', '{"bin": "../electron-vite/bundle.cjs"}');
  write('go.js', "import { buildWhenStale } from './build/launcher/project.js'; buildWhenStale();");

  async function build({ fail = 0 } = {}) {
    const { code, stderr } = await runNode([join(folder, 'go.js')], { env: { FAIL: fail } });
    if (code !== 0) return 'failed';
    return stderr.includes('Building') ? 'built' : 'fresh';
  }
  return { folder, write, build };
}

test('it builds again when a source changes, and only then', async () => {
  const { folder, write, build } = tinyProject();
  const changes = [
    [() => {}, 'built'],
    [() => {}, 'fresh'],
    [() => write('shared/a.ts', 'first'), 'fresh'],
    [() => write('shared/a.test.js', 'a test'), 'fresh'],
    [() => write('shared/a.ts', 'other'), 'built'],
    [() => write('renderer/deep/b.vue', ''), 'built'],
    [() => fs.renameSync(join(folder, 'electron/a.ts'), join(folder, 'electron/b.ts')), 'built'],
    [() => write('package-lock.json', 'other'), 'built'],
    [() => fs.rmSync(join(folder, 'out'), { recursive: true }), 'built'],
    // Emacs marks a file that is being edited with a link to nowhere.
    [() => fs.symlinkSync('nowhere', join(folder, 'shared/.#a.ts')), 'fresh'],
  ];
  for (const [change, expected] of changes) {
    change();
    expect(await build(), String(change)).toBe(expected);
  }
});

test('a failed build leaves the output stale, even once the change is undone', async () => {
  const { write, build } = tinyProject();
  expect(await build()).toBe('built');
  write('shared/a.ts', 'broken');
  expect(await build({ fail: 1 })).toBe('failed');
  write('shared/a.ts', 'first');
  expect(await build()).toBe('built');
});

test('an unknown command gets the list of commands', async () => {
  const { code, stderr } = await runNode([LAUNCH, 'constructor']);
  expect([code, stderr]).toEqual([1, expect.stringContaining('Give one of: start, dev')]);
});

test.runIf(process.platform === 'linux')(
  'with no display, `npm start` says so and serves the interface',
  async () => {
    const data = { SKILLDESK_DATA: temporaryFolder(), SKILLDESK_PORT: '0' };
    const env = { ...data, DISPLAY: undefined, WAYLAND_DISPLAY: undefined };
    const { url, code, stop } = await startServing([LAUNCH, 'start'], { env });

    expect(String((await clientOf(url).get('/')).body)).toContain('<title>Skilldesk</title>');
    expect((await clientOf(url).post('/auth/v1/sign-in-link', { code })).body.token).toMatch(
      /^sd_/,
    );
    expect(await stop('SIGTERM')).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(/There is no display\.\n.*Serving the same interface/),
    });
  },
);

test.for([
  ['an hour ago', -DAY_MS / 24, false],
  ['while the clock was ahead', 90 * DAY_MS, true],
])(
  'after a download of Electron that failed %s, it is tried when due',
  async ([, offsetMs, isDue]) => {
    const { folder, write } = tinyProject();
    const [marker, failedAt] = [
      'node_modules/electron/.download-failed',
      new Date(Date.now() + offsetMs),
    ];
    write(marker, '');
    fs.utimesSync(join(folder, marker), failedAt, failedAt);
    write('node_modules/electron/install.js', '');
    write(
      'go.js',
      "import { findElectron } from './build/launcher/electron.js'; await findElectron();",
    );
    // With no programs to be found, there is no fallback to fetch.
    const { stderr } = await runNode([join(folder, 'go.js')], { env: { PATH: folder } });
    expect(stderr).toContain('No Electron is to be had');
    expect(stderr.includes('Downloading Electron')).toBe(isDue);
  },
);
