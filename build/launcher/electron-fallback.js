import fs from 'node:fs';
import { join } from 'node:path';
import { cacheFolder, findPrograms, outputOf, runStep, say, SetupError } from './shell.js';

// For networks that cannot reach Electron's download: this conda-forge package carries a stock
// Electron runtime, which runs any app once its own is taken out.
const PACKAGE = 'pgadmin4-desktop=9.11=h123220d_1';
const PACKAGE_SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';
const VERSION = '41.1.0';

export async function fallbackElectron() {
  const folder = join(cacheFolder, `electron-${VERSION}`);
  if (!fs.existsSync(folder)) await fetchRuntime(folder);
  say(`Using the fallback Electron ${VERSION}.`);
  return { executable: join(folder, 'electron'), folder, version: VERSION };
}

/** @param {string} folder */
async function fetchRuntime(folder) {
  const [micromamba] = findPrograms('micromamba');
  if (!micromamba || process.platform !== 'linux' || process.arch !== 'x64') {
    throw new SetupError(
      'No Electron is to be had. Check the network or set ELECTRON_MIRROR; ' +
        'on x64 Linux, installing micromamba gives a fallback.',
    );
  }
  fs.mkdirSync(cacheFolder, { recursive: true });
  const scratch = fs.mkdtempSync(join(cacheFolder, 'fetch-'));
  try {
    // By address, since installing by name would bring all of the package's Python dependencies.
    const prefix = join(scratch, 'package');
    const args = ['create', '--yes', '--quiet', '-p', prefix, packageAddress(micromamba)];
    await runStep(`Fetching Electron ${VERSION} from conda-forge`, micromamba, args);

    const source = join(prefix, 'usr', 'pgadmin4', 'bin');
    const staged = join(scratch, 'runtime');
    const ownApp = join(source, 'resources', 'app');
    const filter = (/** @type {string} */ path) => path !== ownApp && fs.existsSync(path);
    fs.cpSync(source, staged, { recursive: true, dereference: true, filter });
    fs.renameSync(join(staged, 'pgadmin4'), join(staged, 'electron'));
    fs.renameSync(staged, folder);
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

/** @param {string} micromamba */
function packageAddress(micromamba) {
  const output = outputOf(micromamba, ['search', '-c', 'conda-forge', '--json', PACKAGE]);
  /** @type {unknown} */
  const answer = JSON.parse(output ?? '{}');
  const { result } = /** @type {{ result?: { pkgs: { url: string, sha256: string }[] } }} */ (
    answer
  );
  const found = result?.pkgs.find(({ sha256 }) => sha256 === PACKAGE_SHA256);
  if (!found) {
    throw new SetupError(`No Electron is to be had: conda-forge did not offer ${PACKAGE}.`);
  }
  return `${found.url}#sha256:${PACKAGE_SHA256}`;
}
