// These run npm, which fetches packages. Each installs the commit at HEAD.
import { execFile } from 'node:child_process';
import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { ADMIN_TOKEN, callersOf, clientOf } from '#tests/helpers/client.js';
import { runNode, startServing } from '#tests/helpers/commands.js';
import { projectFolder, temporaryFolder } from '#tests/helpers/folders.js';
import { npmEnv as env } from '#tests/helpers/npm.js';
import { skillFolder } from '#tests/helpers/skills.js';

const run = (program, args, cwd) => promisify(execFile)(program, args, { cwd, env });

async function cloneProject() {
  const clone = temporaryFolder();
  await run('git', ['clone', '--quiet', projectFolder, clone]);
  return clone;
}

const gitUrlOf = (clone) => `git+${pathToFileURL(clone)}`;

const WAYS = {
  async 'a tarball, globally'(clone, place) {
    await run('npm', ['pack'], clone);
    const tarball = join(
      clone,
      readdirSync(clone).find((name) => name.endsWith('.tgz')),
    );
    await run('npm', ['install', '--global', '--prefix', place, tarball], place);
    return join(place, 'bin/skilldesk');
  },
  async 'a git URL, into a project'(clone, place) {
    writeFileSync(join(place, 'package.json'), '{}');
    await run('npm', ['install', gitUrlOf(clone)], place);
    return join(place, 'node_modules/.bin/skilldesk');
  },
  async 'a git URL, globally'(clone, place) {
    await run(
      'npm',
      ['install', '--global', '--install-links', '--prefix', place, gitUrlOf(clone)],
      place,
    );
    return join(place, 'bin/skilldesk');
  },
};

test.for(Object.keys(WAYS))(
  'installed from %s, it serves its interface, takes a push and verifies it',
  async (way) => {
    const [clone, place, data] = [await cloneProject(), temporaryFolder(), temporaryFolder()];
    const program = await WAYS[way](clone, place);
    rmSync(clone, { recursive: true });
    expect(existsSync(program)).toBe(true);

    const options = { program, cwd: data, env: { SKILLDESK_ADMIN_TOKEN: ADMIN_TOKEN } };
    const { url } = await startServing(['serve', '--data', data, '--port', '0'], options);
    const [script] = /assets\/[^"]+\.js/.exec(String((await clientOf(url).get('/')).body));
    expect((await clientOf(url).get(`/${script}`)).status).toBe(200);
    const key = await callersOf(url).newKey();
    expect((await key.push(skillFolder('notes'))).body.status).toBe('pending');
    expect(await runNode(['verify', '--data', data], options)).toMatchObject({ code: 0 });
  },
);
