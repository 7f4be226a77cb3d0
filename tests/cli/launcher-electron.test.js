import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { clientOf } from '#tests/helpers/client.js';
import { runNode, startServing } from '#tests/helpers/commands.js';
import { projectFolder, temporaryFolder } from '#tests/helpers/folders.js';
import { hasTinyproxy, makeAuthority, PROXY_PASSWORD, startProxy } from '#tests/helpers/proxy.js';
import { rawZip } from '#tests/helpers/raw-zip.js';
import { startReceiver } from '#tests/helpers/receiver.js';

/** The real launcher and the built product, in a project whose `electron` package is the test's. */
function projectWith(files) {
  const folder = temporaryFolder();
  for (const path of ['build/launch.js', 'build/launcher']) {
    fs.cpSync(join(projectFolder, path), join(folder, path), { recursive: true });
  }
  const all = {
    'package.json': '{"type": "module"}',
    'node_modules/.skilldesk-stamp': createHash('sha256').digest('hex'),
    'node_modules/electron/package.json': '{"version": "45.0.0"}',
    'node_modules/electron-vite/package.json': '{"bin": "nothing.js"}',
    'node_modules/electron-vite/nothing.js': '',
    'node_modules/vite/package.json': '{"bin": "../electron-vite/nothing.js"}',
    'out/main/cli.cjs': `require(${JSON.stringify(join(projectFolder, 'out/main/cli.cjs'))})`,
    ...files,
  };
  for (const [path, content] of Object.entries(all)) {
    fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
    fs.writeFileSync(join(folder, path), content, { mode: 0o755 });
  }
  // With no PATH there is no micromamba, so no other Electron is fetched.
  const env = {
    SKILLDESK_DATA: temporaryFolder(),
    SKILLDESK_PORT: '0',
    DISPLAY: ':none',
    PATH: '',
  };
  return { folder, env, start: [join(folder, 'build/launch.js'), 'start'] };
}

const withElectron = (script) =>
  projectWith({
    'node_modules/electron/path.txt': 'electron',
    'node_modules/electron/dist/electron': `#!/bin/sh\nulimit -c 0\necho started >&2\n${script}\n`,
  });

describe.runIf(process.platform === 'linux')('`npm start`', () => {
  test.for([
    [
      'aborts over its sandbox helper',
      'echo "FATAL: The SUID sandbox helper binary was found, but is not configured correctly." >&2; kill -TRAP $$',
      /sudo chown root:root '\S+\/dist\/chrome-sandbox' && sudo chmod 4755 /,
    ],
    ['finds no display', 'echo "Missing X server" >&2; exit 1', /cannot open the display/],
    ['crashes', 'kill -SEGV $$', /crashed as it started \(SIGSEGV\)/],
  ])('says why and serves the interface when Electron %s', async ([, script, advice]) => {
    const { start, env } = withElectron(script);
    const { url, code, stop } = await startServing(start, { env });

    expect((await clientOf(url).post('/auth/v1/sign-in-link', { code })).status).toBe(200);
    const ended = await stop('SIGTERM');
    expect(ended).toMatchObject({ code: 0, stderr: expect.stringMatching(advice) });
    // It is not tried again with its sandbox off.
    expect(ended.stderr.match(/^started$/gm)).toHaveLength(1);
  });

  test.for([0, 1])('ends with an app that is quit with code %i', async (code) => {
    const { start, env } = withElectron(`exit ${code}`);
    expect(await runNode(start, { env })).toMatchObject({ code, stdout: '' });
  });

  test.runIf(hasTinyproxy)(
    "downloads Electron through the proxy, trusting the system's authorities",
    async () => {
      const zip = rawZip([['electron', '#!/bin/sh\necho The window\n', { mode: 0o100755 }]]);
      const sum = createHash('sha256').update(zip).digest('hex');
      const { folder, start, env } = projectWith({
        'node_modules/electron/install.js': fs.readFileSync(
          join(projectFolder, 'node_modules/electron/install.js'),
        ),
        'node_modules/electron/checksums.json': JSON.stringify({
          [`electron-v45.0.0-linux-${process.arch}.zip`]: sum,
        }),
      });
      for (const scope of ['@electron', '@electron-internal']) {
        fs.symlinkSync(
          join(projectFolder, 'node_modules', scope),
          join(folder, 'node_modules', scope),
        );
      }
      const [authority, mirror] = [makeAuthority(), await startReceiver(() => [200, zip])];
      const proxy = await startProxy({
        'mirror.example.test:443': await authority.front(mirror.port),
      });

      const { stdout, stderr } = await runNode(start, {
        env: {
          ...env,
          ELECTRON_MIRROR: 'https://mirror.example.test/',
          HTTPS_PROXY: `desk:${PROXY_PASSWORD}@${proxy.address}`,
          SSL_CERT_FILE: authority.file,
        },
      });
      expect(stderr).toContain(`Downloading Electron through the proxy ${proxy.address}…`);
      expect([stdout, proxy.passed]).toEqual(['The window\n', ['CONNECT mirror.example.test:443']]);
    },
  );
});
