import { spawnSync } from 'node:child_process';

/** Returns what git prints, or undefined if git fails, is not installed, or finds no repository. */
export function git(folder: string, ...args: string[]): string | undefined {
  // A folder that was downloaded could name any program as its file system monitor.
  const { status, stdout } = spawnSync('git', ['-c', 'core.fsmonitor=', ...args], {
    cwd: folder,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  return status === 0 ? stdout.replace(/\n$/, '') : undefined;
}
