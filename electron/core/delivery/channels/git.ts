import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { failure } from '#shared/delivery/errors.ts';

/** Git is given no locale, so it speaks English. */
const NO_ROOM = /No space left on device|Out of diskspace|quota exceeded/i;

/** Starts the host's git, which none of the host's own settings reach. */
export async function startGit(args: string[], variables: Record<string, string> = {}) {
  const { PATH, SystemRoot } = process.env;
  const env = { PATH, SystemRoot, GIT_CONFIG_NOSYSTEM: '1', ...variables };
  const child = spawn('git', args, { env, windowsHide: true });
  await once(child, 'spawn').catch(() => Promise.reject(failure('git_missing')));
  return child;
}

/** Runs git, and resolves to what it printed. */
export async function runGit(
  args: string[],
  input: Iterable<string | Buffer> = [],
): Promise<string> {
  const child = await startGit(args);
  const [[code], output, complaint, unsent] = await Promise.all([
    once(child, 'close') as Promise<[number | null]>,
    text(child.stdout),
    text(child.stderr),
    pipeline(Readable.from(input, { highWaterMark: 1 }), child.stdin).catch(String),
  ]);
  if (code === 0) return output;
  if (NO_ROOM.test(complaint)) throw failure('disk_full');
  throw new Error(`git ${args.join(' ')} failed: ${complaint} ${unsent ?? ''}`);
}
