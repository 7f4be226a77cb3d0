import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { projectFolder } from './folders.js';

/** What a user of a clone runs. It reads every source to see whether the build is stale. */
export const LAUNCHER = join(projectFolder, 'build/skilldesk.js');
/** The built command, which the launcher ends in. */
export const SKILLDESK = join(projectFolder, 'out/main/cli.cjs');

/** Runs Node until the test ends. `ended` resolves to `{code, stdout, stderr}`. */
export function startNode(args, { env, cwd, input, program = process.execPath } = {}) {
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env } });
  if (input !== undefined) child.stdin.end(input);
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

  /** Resolves to the first match of a pattern in what it prints. */
  const prints = (pattern) =>
    new Promise((resolve, reject) => {
      const look = () => {
        const match = pattern.exec(output.stdout + output.stderr);
        if (match) resolve(match);
      };
      for (const stream of [child.stdout, child.stderr]) stream.on('data', look);
      look();
      ended.then(
        () => reject(new Error(`It ended without ${pattern}:\n${output.stdout}${output.stderr}`)),
        reject,
      );
    });
  return { child, output, ended, stop, prints };
}

export function runNode(args, options) {
  return startNode(args, options).ended;
}

/** Starts a command that serves, and waits for its sign-in link. */
export async function startServing(args, options) {
  const { child, output, stop, prints } = startNode(args, options);
  const [, url, code] = await prints(/(http:\S+)\/#\/sign-in\?code=(\S+)\n/);
  return { url, code, pid: child.pid, output, stop };
}
