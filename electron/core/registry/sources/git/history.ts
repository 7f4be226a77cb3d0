import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { shorten } from '#shared/platform/template.ts';
import { SOURCE_LIMITS } from '#shared/registry/sources/limits.ts';
import type { Commit } from '#shared/registry/sources/upstream.ts';
import { askGit, runGit } from './run.ts';

export interface LoggedCommit extends Omit<Commit, 'link'> {
  /** The files that it changed. For a merge, those that differ from every parent. */
  paths: string[];
}

/** The year 9999, in seconds. A commit may claim any time. */
const MAX_SECONDS = 253_402_300_799;

/** Returns the whole id of the commit that a name stands for, if the repository has it. */
export function findCommit(repository: string, name: string): Promise<string | undefined> {
  return askGit(repository, ['rev-parse', '--verify', '--quiet', `${name}^{commit}`]);
}

export async function comesFrom(repository: string, commit: string, earlier: string) {
  return (await askGit(repository, ['merge-base', '--is-ancestor', earlier, commit])) !== undefined;
}

/** Whether every commit that `commit` has and `since` lacks has been fetched. */
export async function isWholeSince(repository: string, commit: string, since: string) {
  const cut = await readCutCommits(repository);
  const added = await runGit(repository, ['rev-list', '--ignore-missing', commit, `^${since}`]);
  return added.split('\n').every((id) => !cut.has(id));
}

/** Lists the commits whose parents were not fetched. */
async function readCutCommits(repository: string): Promise<Set<string>> {
  return new Set(
    (await readFile(join(repository, 'shallow'), 'utf8').catch(() => '')).match(/\w+/g),
  );
}

/** Lists the commits that `commit` has and `since` lacks, newest first. */
export async function readLog(repository: string, commit: string, since: string) {
  const sinceTime = await askGit(repository, ['log', '-1', '--format=%cI', since, '--']);
  if (!sinceTime || commit === since) return [];
  // After a rewrite, where the two histories part may not have been fetched.
  const bound = (await comesFrom(repository, commit, since)) ? [] : [`--since=${sinceTime}`];
  // No file name or message can hold this mark.
  const mark = randomUUID();
  const format = `--format=${mark}%H%x00%an%x00%at%x00%s`;
  const options = [
    '-z',
    '-c',
    '--name-only',
    '--no-renames',
    `--max-count=${SOURCE_LIMITS.historyDepth}`,
  ];
  const log = await runGit(repository, [
    'log',
    format,
    ...options,
    ...bound,
    commit,
    `^${since}`,
    '--',
  ]);

  const cut = await readCutCommits(repository);
  return log
    .split(mark)
    .slice(1)
    .flatMap((record): LoggedCommit | [] => {
      const [id = '', author = '', seconds, subject = '', ...paths] = record.split('\0');
      // Without its parents, a commit seems to add every file.
      if (cut.has(id)) return [];
      return {
        id,
        author: shorten(author, 100),
        authoredAt: 1000 * Math.min(Math.max(0, Number(seconds) || 0), MAX_SECONDS),
        subject: shorten(subject, 200),
        paths: paths.map((path) => path.replace(/^\n/, '')).filter(Boolean),
      };
    });
}
