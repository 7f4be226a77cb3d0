import { renameSync } from 'node:fs';

/** What Windows answers while a virus scanner or the search indexer has a new file open. */
const PASSING_CODES = ['EPERM', 'EACCES', 'EBUSY'];
/** These waits come to about five seconds in all. */
const WAITS_MS = [10, 20, 40, 80, 160, 320, 640, 1280, 2560];

/** Every rename goes through here, which the linter enforces. */
export function renameWithRetries(from: string, to: string): void {
  retryOnWindows(() => renameSync(from, to));
}

/** For work that ends in a rename, and that can be repeated. */
export function retryOnWindows(work: () => void): void {
  for (const waitMs of process.platform === 'win32' ? WAITS_MS : []) {
    try {
      work();
      return;
    } catch (error) {
      if (!PASSING_CODES.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    }
    // The wait blocks the thread, since callers rely on nothing else running between their renames.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, waitMs);
  }
  work();
}
