import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { SKILLDESK, startNode } from './commands.js';
import { writeTree } from './disk.js';
import { temporaryFolder } from './folders.js';

/** A teammate's machine: a home of its own, a project folder, git, and the command. */
export function newMachine(variables) {
  const [home, folder] = [temporaryFolder(), temporaryFolder()];
  const env = { HOME: home, USERPROFILE: home, GIT_CONFIG_NOSYSTEM: '1', ...variables };
  const start = (args, options) =>
    startNode([SKILLDESK, ...args], { cwd: folder, ...options, env: { ...env, ...options?.env } });
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  return {
    home,
    folder,
    env,
    credentialsFile: join(home, '.config/agent-skills/credentials'),
    start,
    run: (args, options) => start(args, options).ended,
    git: (...args) =>
      execFileSync('git', [...identity, ...args], {
        cwd: folder,
        env: { ...process.env, ...env },
        encoding: 'utf8',
        stdio: 'pipe',
      }),
    write: (files) => writeTree(folder, files),
  };
}
