import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { projectFolder } from './folders.js';

export const SKILLDESK = join(projectFolder, 'build/skilldesk.js');

/** Runs Node until the test ends. `ended` resolves to `{code, stdout, stderr}`. */
function startNode(args, { env, cwd } = {}) {
  const child = spawn(process.execPath, args, { cwd, env: { ...process.env, ...env } });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => (output[stream] += text));
  }
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  const stop = (signal) => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(() => stop());
  return { child, output, ended, stop };
}

export function runNode(args, options) {
  return startNode(args, options).ended;
}

/** Starts a command that serves, and waits for its sign-in link. */
export async function startServing(args, options) {
  const { child, output, ended, stop } = startNode(args, options);
  const [, url, code] = await new Promise((resolve, reject) => {
    child.stdout.on('data', () => {
      const link = /(http:\S+)\/#\/sign-in\?code=(\S+)\n/.exec(output.stdout);
      if (link) resolve(link);
    });
    ended.then(({ stderr }) => reject(new Error(`It ended without a link:\n${stderr}`)), reject);
  });
  return { url, code, pid: child.pid, stop };
}
