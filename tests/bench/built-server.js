import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { ADMIN_TOKEN, callersOf } from '#tests/helpers/client.js';
import { projectFolder } from '#tests/helpers/folders.js';
import { time } from './timing.js';

/**
 * Runs `work` against the built server, in a process of its own with a new data folder in `scratch`.
 * `work` gets `{url, admin, newKey, measure}`.
 */
export function withBuiltServer(scratch, work) {
  return serveFolder(mkdtempSync(join(scratch, 'data-')), work);
}

export async function serveFolder(folder, work) {
  const args = ['serve', '--data', folder, '--port', '0'];
  const child = fork(join(projectFolder, 'out/main/cli.cjs'), args, {
    execArgv: [...process.execArgv, '--import', import.meta.resolve('./probe.js')],
    env: { ...process.env, SKILLDESK_ADMIN_TOKEN: ADMIN_TOKEN },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');

  async function ask(command) {
    child.send(command);
    const died = exited.then(() => Promise.reject(new Error('The server ended')));
    const [answer] = await Promise.race([once(child, 'message'), died]);
    return answer;
  }

  /** Times `request` and watches the server meanwhile: `{ms, stallMs, workMs, startMb, peakMb}`. */
  async function measure(request) {
    await ask('start');
    const ms = await time(request);
    return { ms, ...(await ask('stop')) };
  }

  try {
    return await work({ ...callersOf(await addressOf(child)), measure });
  } finally {
    child.kill();
    await exited;
  }
}

async function addressOf(child) {
  for await (const line of createInterface(child.stdout)) {
    const [url] = /http:\/\/[\d.:]+$/.exec(line) ?? [];
    if (url) return url;
  }
  throw new Error('The server ended before it listened');
}
