import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';

export const run = promisify(execFile);

/** It is large, and only benchmarks need it, so it is fetched when one runs. */
async function installVerdaccio(folder) {
  await run('npm', [
    'install',
    '--prefix',
    folder,
    '--ignore-scripts',
    '--no-audit',
    'verdaccio@6.10.4',
  ]);
  return join(folder, 'node_modules/.bin/verdaccio');
}

/** Verdaccio at its fastest: no uplink, no request log, no token to download. */
export async function prepareVerdaccio(folder) {
  const [config, url] = [join(folder, 'config.yaml'), `http://127.0.0.1:${await freePort()}`];
  const program = await installVerdaccio(folder);
  const settings = {
    storage: './storage',
    auth: { htpasswd: { file: './htpasswd' } },
    packages: { '**': { access: '$all', publish: '$authenticated' } },
    log: { type: 'stdout', level: 'warn' },
    web: { enable: false },
    listen: url,
  };
  writeFileSync(config, JSON.stringify(settings));
  return { url, args: [program, '--config', config] };
}

/** Runs `work({url, token})` against it. */
export async function withVerdaccio(folder, work) {
  const { url, args } = await prepareVerdaccio(folder);
  const child = spawn(process.execPath, args, {
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  try {
    await Promise.race([once(child, 'message'), exited]);
    const { token } = await put(`${url}/-/user/org.couchdb.user:bench`, {
      name: 'bench',
      password: 'a password',
    });
    return await work({ url, token });
  } finally {
    child.kill();
    await exited;
  }
}

/** Resolves to the address of the tarball. */
export async function publishTarball({ url, token }, name, bytes) {
  const [version, file] = ['1.0.0', `${name}-1.0.0.tgz`];
  const tarball = `${url}/${name}/-/${file}`;
  const manifest = {
    name,
    'dist-tags': { latest: version },
    versions: { [version]: { name, version, dist: { tarball } } },
    _attachments: { [file]: { data: bytes.toString('base64'), length: bytes.length } },
  };
  await put(`${url}/${name}`, manifest, token);
  return tarball;
}

async function put(address, body, token) {
  const headers = {
    'content-type': 'application/json',
    ...(token && { authorization: `Bearer ${token}` }),
  };
  const response = await fetch(address, { method: 'PUT', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`Verdaccio refused ${address}: ${await response.text()}`);
  return response.json();
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
