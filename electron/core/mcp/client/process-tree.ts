import { execFile, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import pidtree from 'pidtree';

const GRACE_MS = 700;

/** Asks a program to end by closing its input, then by signal, and ends whatever it started. */
export async function endProcessTree(child: ChildProcess): Promise<void> {
  const { pid } = child;
  if (pid === undefined) return;
  const isRunning = () => child.exitCode === null && child.signalCode === null;
  const waitForExit = async () => {
    if (isRunning()) {
      await once(child, 'exit', { signal: AbortSignal.timeout(GRACE_MS) }).catch(() => undefined);
    }
  };

  if (process.platform === 'win32') {
    if (isRunning()) {
      await promisify(execFile)('taskkill', ['/pid', String(pid), '/t', '/f']).catch(
        () => undefined,
      );
    }
    return;
  }
  // The processes to end are the program's group and those that left the group, which can only be
  // found while it lives.
  const ids = [-pid, ...(isRunning() ? await pidtree(pid).catch(() => []) : [])];
  child.stdin?.end();
  await waitForExit();
  signalAll(ids, 'SIGTERM');
  await waitForExit();
  signalAll(ids, 'SIGKILL');
  await waitForExit();
}

function signalAll(ids: number[], signal: NodeJS.Signals): void {
  for (const id of ids) {
    try {
      process.kill(id, signal);
    } catch {
      // The process has ended already.
    }
  }
}
