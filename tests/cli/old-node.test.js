import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { parseTar } from 'nanotar';
import { describe, expect, test } from 'vitest';
import { isNewEnough } from '../../build/launcher/node.js';
import { clientOf } from '#tests/helpers/client.js';
import { LAUNCHER, runNode, startServing } from '#tests/helpers/commands.js';
import { projectFolder, temporaryFolder } from '#tests/helpers/folders.js';

/** Makes this Node pass for an old one. A restart does not inherit the flag. */
const AS_OLD_NODE = [
  '--import',
  'data:text/javascript,Object.defineProperty(process.versions, "node", { value: "20.11.0" })',
];

/** A machine with an old Node on its PATH and no micromamba, so that nothing can be downloaded. */
function bareMachine() {
  const home = temporaryFolder();
  writeFileSync(join(home, 'node'), '#!/bin/sh\necho v20.11.0\n', { mode: 0o755 });
  const env = { HOME: home, PATH: home, NVM_DIR: undefined };
  return { home, env: { ...env, SKILLDESK_DATA: join(home, 'data'), SKILLDESK_PORT: '0' } };
}

function installNode(home, folder) {
  const node = join(home, folder, 'node');
  mkdirSync(dirname(node), { recursive: true });
  symlinkSync(process.execPath, node);
  return node;
}

test.for([
  ['20.20.0', false],
  ['22.9.0', false],
  ['22.19.1', false],
  ['22.20.0', true],
  ['v24.0.0', true],
  ['100.0.0', true],
  ['', false],
])('Node "%s" is new enough: %s', ([version, expected]) => {
  expect(isNewEnough(version)).toBe(expected);
});

test('the small client calls nothing that came after Node 20', () => {
  const NEWER =
    /\b(?:(?:Map|Object)\.groupBy|Promise\.(?:withResolvers|try)|Array\.fromAsync|RegExp\.escape)\(/g;
  const packed = readFileSync(join(projectFolder, 'out/client/skilldesk.tgz'));
  const { text } = parseTar(gunzipSync(packed)).find(({ name }) => name.endsWith('/commands.js'));
  expect(text.match(NEWER)).toBeNull();
});

describe.skipIf(process.platform === 'win32')('on an old Node', () => {
  test('serve restarts under a newer one on the PATH, and passes SIGTERM on', async () => {
    const { home, env } = bareMachine();
    const node = installNode(home, 'newer');
    env.PATH += delimiter + dirname(node);
    const { url, stop } = await startServing([...AS_OLD_NODE, LAUNCHER, 'serve'], { env });

    expect((await clientOf(url).get('/healthz')).status).toBe(200);
    expect(await stop('SIGTERM')).toMatchObject({
      code: 0,
      stderr: `skilldesk: Node 20.11.0 is too old, so using ${node}\n`,
    });
  });

  test.for(['.cache/skilldesk/node/bin', '.nvm/versions/node/v24.0.0/bin'])(
    'one in ~/%s is found, and its exit code is passed back',
    async (folder) => {
      const { home, env } = bareMachine();
      const node = installNode(home, folder);
      const args = [...AS_OLD_NODE, LAUNCHER, 'serve', '--port', 'two words'];
      const { code, stderr } = await runNode(args, { env });

      expect(stderr).toContain(`so using ${node}`);
      expect(stderr).toContain('not "two words"');
      expect(code).toBe(2);
    },
  );

  test('with no newer one to be had, it says what to install', async () => {
    const { code, stderr } = await runNode([...AS_OLD_NODE, LAUNCHER, 'serve'], bareMachine());

    expect(stderr).toMatch(/^skilldesk: Node 22.20 or later is needed, and this is 20.11.0.+\n$/);
    expect(code).toBe(1);
  });
});
