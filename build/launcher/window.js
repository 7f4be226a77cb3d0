import { spawn } from 'node:child_process';
import { dirname, join } from 'node:path';
import { finished } from 'node:stream/promises';
import { follow, SetupError } from './shell.js';

/** Chromium's last words when it may use neither user namespaces nor its setuid helper. */
const SANDBOX_FAULT = /SUID sandbox helper|No usable sandbox|Failed to move to new namespace/;
const DISPLAY_FAULT = /Missing X server|platform failed to initialize/;
const CRASH_SIGNALS = ['SIGABRT', 'SIGBUS', 'SIGILL', 'SIGSEGV', 'SIGSYS', 'SIGTRAP'];
/** A crash after this long is the app's, and not a sign that Electron cannot run here. */
const STARTING_MS = 30_000;
/** For the last output to arrive, when a process that Electron started holds the pipe open. */
const DRAIN_MS = 500;
const KEPT_CHARACTERS = 16_384;

/**
 * Runs the app, and resolves to its exit code. Throws a SetupError if Electron cannot run here.
 * @param {string} executable
 * @param {string[]} args
 */
export async function runWindow(executable, args) {
  const startedAt = performance.now();
  const child = spawn(executable, args, { stdio: ['inherit', 'inherit', 'pipe'] });
  let said = '';
  child.stderr.on('data', (/** @type {Buffer} */ bytes) => {
    process.stderr.write(bytes);
    said = (said + bytes.toString()).slice(-KEPT_CHARACTERS);
  });
  const code = await follow(child).catch((/** @type {unknown} */ error) => {
    throw new SetupError(`Electron could not be started: ${String(error)}`);
  });
  await finished(child.stderr, { signal: AbortSignal.timeout(DRAIN_MS) }).catch(() => undefined);
  child.stderr.destroy();

  // `killed` means that we passed it a signal: the user wants it to end.
  if (code === 0 || child.killed) return code;
  if (SANDBOX_FAULT.test(said)) throw new SetupError(sandboxAdvice(executable));
  if (DISPLAY_FAULT.test(said)) throw new SetupError('Electron cannot open the display.');
  const { signalCode } = child;
  if (
    signalCode &&
    CRASH_SIGNALS.includes(signalCode) &&
    performance.now() - startedAt < STARTING_MS
  ) {
    throw new SetupError(`Electron crashed as it started (${signalCode}).`);
  }
  return code;
}

/** @param {string} executable */
function sandboxAdvice(executable) {
  const helper = `'${join(dirname(executable), 'chrome-sandbox').replaceAll("'", "'\\''")}'`;
  return (
    'Electron cannot start its sandbox, and Skilldesk does not run a window without it. This ' +
    'system restricts user namespaces, as Ubuntu does since 24.04, so the helper of the sandbox ' +
    'must belong to root. To get the window, run this and start again:\n\n' +
    `  sudo chown root:root ${helper} && sudo chmod 4755 ${helper}\n`
  );
}
