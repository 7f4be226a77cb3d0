import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectFolder, runStep } from './shell.js';

const CLIENT_CONFIG = 'build/client.config.ts';
const BUILD_INPUTS = [
  'electron',
  'renderer',
  'shared',
  'electron.vite.config.ts',
  CLIENT_CONFIG,
  'build/grammars.ts',
  'package.json',
];

const BUILD_STAMP = 'out/.stamp';

/** An installed package is already built, and has no sources to build from. */
export const isCheckout = existsSync(join(projectFolder, 'electron.vite.config.ts'));

export function installPackages() {
  // Install scripts would compile SQLite, whose package already carries a binary for each platform.
  const args = ['ci', '--ignore-scripts', '--include=dev', '--no-audit', '--no-fund'];
  // In a global install from git, npm runs this with its own settings in the environment.
  args.push('--global=false', '--prefix', '.');
  return whenChanged(['package-lock.json'], 'node_modules/.skilldesk-stamp', () =>
    runStep('Installing packages', 'npm', args, { shell: process.platform === 'win32' }),
  );
}

export function buildWhenStale() {
  const build = ['build', '--logLevel', 'warn'];
  return whenChanged([...BUILD_INPUTS, 'package-lock.json'], BUILD_STAMP, async () => {
    await runStep('Building', process.execPath, [tool('electron-vite'), ...build]);
    await runStep('Packing the client', process.execPath, [
      tool('vite'),
      ...build,
      '--config',
      CLIENT_CONFIG,
    ]);
  });
}

/** For whatever else writes to `out`, so that the next command builds afresh. */
export function forgetBuild() {
  rmSync(join(projectFolder, BUILD_STAMP), { force: true });
}

/**
 * The script behind an installed package's command.
 * @param {string} packageName
 */
export function tool(packageName) {
  const folder = join(projectFolder, 'node_modules', packageName);
  const { bin } = readPackage(packageName);
  return join(folder, typeof bin === 'string' ? bin : (bin[packageName] ?? ''));
}

/** @param {string} packageName */
export function readPackage(packageName) {
  const file = join(projectFolder, 'node_modules', packageName, 'package.json');
  /** @type {unknown} */
  const manifest = JSON.parse(readFileSync(file, 'utf8'));
  return /** @type {{ version: string, bin: string | Record<string, string> }} */ (manifest);
}

/**
 * @param {string[]} inputs files and folders
 * @param {string} stamp the file that remembers which inputs the last successful run had
 * @param {() => Promise<void>} step
 */
async function whenChanged(inputs, stamp, step) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesUnder)) {
    hash.update(file).update(readFileSync(join(projectFolder, file)));
  }
  const digest = hash.digest('hex');
  const stampFile = join(projectFolder, stamp);
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === digest) return;
  // A step that fails halfway leaves something that matches neither the old inputs nor the new.
  rmSync(stampFile, { force: true });
  await step();
  writeFileSync(stampFile, digest);
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  const absolute = join(projectFolder, path);
  // Some editors mark an open file with a link to nowhere.
  if (!existsSync(absolute)) return [];
  if (!statSync(absolute).isDirectory()) return path.endsWith('.test.js') ? [] : [path];
  return readdirSync(absolute).flatMap((name) => filesUnder(join(path, name)));
}
