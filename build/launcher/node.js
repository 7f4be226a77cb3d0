import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { cacheFolder, findPrograms, outputOf, run, runStep, say, SetupError } from './shell.js';

const cachedPrefix = join(cacheFolder, 'node');
const cachedNode = join(cachedPrefix, process.platform === 'win32' ? 'node.exe' : 'bin/node');

/**
 * better-sqlite3 ends older releases with a segmentation fault, so this is asked before it loads.
 * @param {string} version
 */
export function isNewEnough(version) {
  const [major = 0, minor = 0] = version.replace(/^v/, '').split('.').map(Number);
  return major > 22 || (major === 22 && minor >= 20);
}

/** Runs the current script again under a newer Node, and resolves to its exit code. */
export async function restartUnderNewerNode() {
  const node = findInstalledNode() ?? (await installNode());
  say(`Node ${process.versions.node} is too old, so using ${node}`);
  const PATH = [dirname(node), process.env.PATH].join(delimiter);
  return run(node, process.argv.slice(1), { env: { ...process.env, PATH } });
}

function findInstalledNode() {
  const candidates = [...findPrograms('node'), cachedNode, ...nvmNodes()];
  return candidates.find((node) => isNewEnough(outputOf(node, ['--version']) ?? ''));
}

function nvmNodes() {
  const versions = join(process.env.NVM_DIR ?? join(homedir(), '.nvm'), 'versions', 'node');
  if (!existsSync(versions)) return [];
  return readdirSync(versions)
    .reverse()
    .map((version) => join(versions, version, 'bin', 'node'));
}

async function installNode() {
  const [micromamba] = findPrograms('micromamba');
  if (!micromamba) {
    throw new SetupError(
      `Node 22.20 or later is needed, and this is ${process.versions.node}. Install it from ` +
        'https://nodejs.org, or install micromamba and Skilldesk will fetch one for itself.',
    );
  }
  const args = ['create', '--yes', '--quiet', '-p', cachedPrefix, '-c', 'conda-forge', 'nodejs=24'];
  await runStep(`Fetching Node 24 into ${cachedPrefix}`, micromamba, args);
  return cachedNode;
}
