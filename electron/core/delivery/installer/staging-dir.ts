import { existsSync, lstatSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { renameWithRetries } from '#core/platform/disk/rename.ts';
import { HOUR_MS } from '#shared/platform/limits.ts';
import { moveLocalFiles, lookUpOnDisk, planCarry } from './carry.ts';
import type { Home } from './home.ts';
import { keep } from './kept.ts';
import { entriesOf } from './read-folder.ts';
import { readReceipt } from './receipts.ts';

// A staging directory is a hidden folder among an agent's skills, and so on their file system. It
// has `new` for what is being staged, `old` for what was taken out and is not settled yet, and
// `gone` for the rest.

const STAGING_DIR = /^\.skilldesk-(\d+)-/;

export function createStagingDir(root: string): string {
  mkdirSync(root, { recursive: true });
  const stagingDir = mkdtempSync(join(root, `.skilldesk-${process.pid}-`));
  for (const part of ['new', 'old', 'gone']) mkdirSync(join(stagingDir, part));
  return stagingDir;
}

/**
 * Removes a staging directory. Whatever is unsettled in it goes back to its place, or is kept if
 * that has been filled.
 */
export function cleanUpStagingDir(home: Home, stagingDir: string): void {
  const old = join(stagingDir, 'old');
  for (const name of existsSync(old) ? readdirSync(old) : []) {
    const [from, path] = [join(old, name), join(dirname(stagingDir), name)];
    if (lstatSync(path, { throwIfNoEntry: false })) {
      finishCarrying(home, from, path);
      keep(home, from, { path, reason: 'interrupted' });
    } else renameWithRetries(from, path);
  }
  try {
    rmSync(stagingDir, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // Nothing in the directory is needed any more, and the next run tries to delete it again.
  }
}

/** The new version is in place, and the local files that were to follow it may not all have. */
function finishCarrying(home: Home, from: string, path: string): void {
  const local = lstatSync(from).isDirectory() ? (readReceipt(home, path)?.carried ?? []) : [];
  moveLocalFiles(from, path, planCarry(from, local, lookUpOnDisk(path)).carried, renameWithRetries);
}

/**
 * Cleans up the staging directories of installers that were killed. This must run before anything
 * reads what is installed.
 */
export function recoverStagingDirs(home: Home, roots: string[]): void {
  for (const root of roots) {
    for (const { name } of entriesOf(root)) {
      const [, pid] = STAGING_DIR.exec(name) ?? [];
      if (pid && isAbandoned(join(root, name), Number(pid))) {
        cleanUpStagingDir(home, join(root, name));
      }
    }
  }
}

/** Whether a staging directory's process is gone. After a restart, another process may have its id. */
export function isAbandoned(path: string, pid: number): boolean {
  try {
    process.kill(pid, 0);
    return Math.abs(Date.now() - lstatSync(path).mtimeMs) > HOUR_MS;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}
