import { spawn, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { constants, homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const projectFolder = fileURLToPath(new URL('../..', import.meta.url));
export const cacheFolder = join(
  process.env.XDG_CACHE_HOME || join(homedir(), '.cache'),
  'skilldesk',
);
export const isRoot = process.getuid?.() === 0;

/** Something the user has to install or change. Its message is printed without a stack. */
export class SetupError extends Error {}

/** @param {string} message */
export function say(message) {
  console.error(`skilldesk: ${message}`);
}

/**
 * Every program of that name on the PATH, in order.
 * @param {string} name
 */
export function findPrograms(name) {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, file)).filter((path) => existsSync(path));
}

/**
 * What a program prints, or undefined if it fails.
 * @param {string} program
 * @param {string[]} args
 */
export function outputOf(program, args) {
  const result = spawnSync(program, args, { encoding: 'utf8' });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/**
 * Runs a program on this terminal, passes it our signals, and resolves to its exit code.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<number>}
 */
export function run(program, args, options) {
  return follow(spawn(program, args, { stdio: 'inherit', ...options }));
}

/**
 * Passes our signals to a child, and resolves to its exit code.
 * @param {import('node:child_process').ChildProcess} child
 * @returns {Promise<number>}
 */
export function follow(child) {
  const signals = /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']);
  const forward = (/** @type {NodeJS.Signals} */ signal) => child.kill(signal);
  for (const signal of signals) process.on(signal, forward);
  /** @type {Promise<number>} */
  const ended = new Promise((resolve, reject) => {
    child.on('error', reject);
    child.on('exit', (code, signal) =>
      resolve(signal ? 128 + constants.signals[signal] : (code ?? 1)),
    );
  });
  return ended.finally(() => signals.forEach((name) => process.off(name, forward)));
}

/**
 * Runs one step of the set-up. Its output goes to stderr, which keeps stdout for the command itself.
 * @param {string} description
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 */
export async function runStep(description, program, args, options) {
  say(`${description}…`);
  const code = await run(program, args, {
    cwd: projectFolder,
    stdio: ['ignore', 2, 2],
    ...options,
  });
  if (code !== 0) throw new SetupError(`${description} failed with exit code ${code}.`);
}

/** @param {() => Promise<number | undefined>} main resolves to the exit code */
export async function runMain(main) {
  try {
    process.exitCode = (await main()) ?? process.exitCode;
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    say(error.message);
    process.exitCode = 1;
  }
}
