import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fallbackElectron } from './electron-fallback.js';
import { downloadEnvironment } from './network.js';
import { readPackage } from './project.js';
import { projectFolder, say } from './shell.js';
import { requireLibraries } from './system.js';

/** @typedef {{ executable: string, folder: string, version: string }} Electron */

/** A slow download may take its time; one that receives nothing for this long is given up. */
const STALL_MS = 15_000;
/** After a failed download, later starts go straight to the fallback for this long. */
const RETRY_AFTER_MS = 24 * 60 * 60 * 1000;

const packageFolder = join(projectFolder, 'node_modules', 'electron');
const failureMarker = join(packageFolder, '.download-failed');

/** @returns {Promise<Electron>} */
export async function findElectron() {
  const electron = ownElectron() ?? (await downloadOrFallBack());
  await requireLibraries(electron.executable);
  return electron;
}

function ownElectron() {
  const pathFile = join(packageFolder, 'path.txt');
  if (!fs.existsSync(pathFile)) return undefined;
  const folder = join(packageFolder, 'dist');
  const executable = join(folder, fs.readFileSync(pathFile, 'utf8'));
  return { executable, folder, version: readPackage('electron').version };
}

async function downloadOrFallBack() {
  const failedAt = fs.statSync(failureMarker, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  // A marker from a time when the clock was ahead is out of date too.
  const isDue = Math.abs(Date.now() - failedAt) > RETRY_AFTER_MS;
  if (isDue) {
    const { env, proxy } = downloadEnvironment();
    const through = proxy ? ` through the proxy ${proxy}` : '';
    say(`Downloading Electron${through}…`);
    await download(env);
    const electron = ownElectron();
    if (electron) return electron;
    say(`Electron's own download${through} did not work.`);
  }
  // With no fallback this throws, so the marker stays as it was and the next start tries again.
  const electron = await fallbackElectron();
  if (isDue) fs.writeFileSync(failureMarker, '');
  return electron;
}

/** @param {NodeJS.ProcessEnv} env */
async function download(env) {
  const scratch = fs.mkdtempSync(join(tmpdir(), 'skilldesk-electron-'));
  const child = spawn(process.execPath, [join(packageFolder, 'install.js')], {
    stdio: 'ignore',
    env: { ...env, TMPDIR: scratch, TEMP: scratch },
  });
  let bytesSeen = 0;
  const watchdog = setInterval(() => {
    const bytes = bytesUnder(scratch) + bytesUnder(join(packageFolder, 'dist'));
    if (bytes === bytesSeen) child.kill();
    bytesSeen = bytes;
  }, STALL_MS);
  await once(child, 'exit');
  clearInterval(watchdog);
  fs.rmSync(scratch, { recursive: true, force: true });
}

/** @param {string} folder */
function bytesUnder(folder) {
  if (!fs.existsSync(folder)) return 0;
  return fs
    .readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => fs.statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0)
    .reduce((total, size) => total + size, 0);
}
