// What a push is compared with. Each takes a folder made by `prepareFolder` and resolves to milliseconds.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { dirname, join } from 'node:path';
import { time } from './timing.js';

/** Git runs with its defaults, whatever this user has configured. */
const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' };

/** Writes the files to `source/` in a new folder, and zips them to `skill.zip` beside it. */
export function prepareFolder(scratch, files) {
  const folder = mkdtempSync(join(scratch, 'round-'));
  for (const [path, bytes] of Object.entries(files)) {
    const file = join(folder, 'source', path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, bytes);
  }
  run(join(folder, 'source'), 'zip', '-qr', '../skill.zip', '.');
  return { folder, paths: Object.keys(files), zip: readFileSync(join(folder, 'skill.zip')) };
}

/** The least that any registry must do. It scans nothing and syncs nothing to disk. */
export function timeFloor({ folder, paths }) {
  return time(() => {
    run(folder, 'unzip', '-q', 'skill.zip', '-d', 'unpacked');
    run(join(folder, 'unpacked'), 'sha256sum', ...paths);
  });
}

/** Both repositories are new, so git has no history to search for deltas. */
export function timeGit({ folder }) {
  const git = (...args) => run(join(folder, 'source'), 'git', ...args);
  git('init', '-q', '--bare', '../remote.git');
  git('init', '-q');
  git('config', 'user.name', 'Benchmark');
  git('config', 'user.email', 'benchmark@example.com');
  return time(() => {
    git('add', '.');
    git('commit', '-q', '-m', 'Add a skill');
    git('push', '-q', '../remote.git', 'HEAD:refs/heads/main');
  });
}

function run(cwd, program, ...args) {
  execFileSync(program, args, { cwd, env, stdio: ['ignore', 'ignore', 'inherit'] });
}
