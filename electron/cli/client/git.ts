import { spawnSync } from 'node:child_process';

/** What git prints, or undefined if it fails, is not installed, or the folder is in no repository. */
export function git(folder: string, ...args: string[]): string | undefined {
  const { status, stdout } = spawnSync('git', args, {
    cwd: folder,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  return status === 0 ? stdout.replace(/\n$/, '') : undefined;
}
