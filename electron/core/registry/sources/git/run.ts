import { spawn, type ChildProcess } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import { join } from 'node:path';
import { MB } from '#shared/platform/limits.ts';
import { failure } from '#shared/registry/sources/errors.ts';
import { SOURCE_LIMITS } from '#shared/registry/sources/limits.ts';

/** Git ended with a failure. The message is the end of what it said, in English. */
export class GitError extends Error {}

interface RunOptions {
  env?: NodeJS.ProcessEnv;
  /** Settings for this run, each as `name=value`. They show in the list of processes. */
  settings?: string[];
  signal?: AbortSignal;
}

/** Whatever the host's settings say, nothing runs, and nothing is left running afterwards. */
const ALWAYS = [
  'core.hooksPath=/dev/null',
  'core.fsmonitor=',
  'gc.auto=0',
  'maintenance.auto=false',
  'fetch.writeCommitGraph=false',
  'fetch.unpackLimit=1',
];
/** What git needs to start at all, and to find the system's certificate authorities. */
const HARMLESS =
  /^(?:PATH|PATHEXT|SystemRoot|windir|ComSpec|TE?MP|TMPDIR|DEVELOPER_DIR|GIT_EXEC_PATH|GIT_SSL_CA(?:INFO|PATH))$/i;
const MAX_SAID = 4000;

/** Git asks nobody for anything, and says what it has to say in English. */
export const UNATTENDED = {
  GIT_TERMINAL_PROMPT: '0',
  GIT_ASKPASS: '',
  SSH_ASKPASS_REQUIRE: 'never',
  GCM_INTERACTIVE: 'never',
  LC_ALL: 'C',
  LANGUAGE: 'C',
};

/** Returns an environment in which git finds none of this computer's settings or credentials. */
export function isolatedEnvironment(repository: string): NodeJS.ProcessEnv {
  const nowhere = join(repository, 'no-home');
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => HARMLESS.test(name))),
    ...UNATTENDED,
    HOME: nowhere,
    USERPROFILE: nowhere,
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_ALLOW_PROTOCOL: '',
  };
}

/** Starts git on a bare repository, which need not exist yet. */
export function startGit(repository: string, args: string[], options: RunOptions = {}) {
  const { env = isolatedEnvironment(repository), settings = [] } = options;
  const flags = [...ALWAYS, ...settings].flatMap((setting) => ['-c', setting]);
  const git = spawn('git', [`--git-dir=${repository}`, ...flags, ...args], {
    env,
    windowsHide: true,
    // In a session of its own, ssh has no terminal to ask on, and all of git's helpers can be ended.
    detached: process.platform !== 'win32',
  });
  if (git.pid !== undefined) lowerPriority(git.pid);
  return git;
}

/** A source's check can wait, and a person's push should not wait for it. */
function lowerPriority(pid: number): void {
  try {
    setPriority(pid, constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // It has ended already.
  }
}

/** Resolves to what git prints. If `signal` fires, git is ended and the signal's reason is thrown. */
export async function runGit(repository: string, args: string[], options: RunOptions = {}) {
  const overflow = new AbortController();
  const signal = AbortSignal.any([
    options.signal ?? AbortSignal.timeout(SOURCE_LIMITS.fetchMs),
    overflow.signal,
  ]);
  signal.throwIfAborted();
  const child = startGit(repository, args, options);
  const stop = () => endGit(child);
  signal.addEventListener('abort', stop);

  const chunks: Buffer[] = [];
  let [size, said] = [0, ''];
  child.stdin.on('error', () => undefined).end();
  child.stderr.on('data', (chunk: Buffer) => (said = (said + chunk.toString()).slice(-MAX_SAID)));
  child.stdout.on('data', (chunk: Buffer) => {
    size += chunk.length;
    if (size <= SOURCE_LIMITS.listBytes) chunks.push(chunk);
    else overflow.abort(failure('source_too_large', { limit: SOURCE_LIMITS.listBytes / MB }));
  });
  const status = await new Promise((resolve, reject) => {
    child.on('close', resolve).on('error', (error: NodeJS.ErrnoException) => {
      reject(error.code === 'ENOENT' ? failure('source_git_missing') : error);
    });
  }).finally(() => signal.removeEventListener('abort', stop));

  signal.throwIfAborted();
  if (status !== 0) throw new GitError(said.trim());
  return Buffer.concat(chunks).toString();
}

/** Like `runGit`, for a question that git answers with "no" by failing. */
export function askGit(repository: string, args: string[]): Promise<string | undefined> {
  return runGit(repository, args).then(
    (answer) => answer.trim(),
    (error: unknown) => {
      if (error instanceof GitError) return undefined;
      throw error;
    },
  );
}

function endGit({ pid, stdout, stderr }: ChildProcess): void {
  if (pid === undefined) return;
  // A helper that outlives git would otherwise keep these open.
  for (const stream of [stdout, stderr]) stream?.destroy();
  if (process.platform === 'win32') {
    spawn('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true }).on(
      'error',
      () => undefined,
    );
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // It has ended by itself.
  }
}
