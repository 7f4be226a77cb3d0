import { randomInt } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync, utimes, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findHome } from '#core/delivery/installer/home.ts';
import { isAbandoned } from '#core/delivery/installer/staging-dir.ts';
import { explainFaults } from '#core/platform/disk/file-errors.ts';
import { MINUTE_MS } from '#shared/platform/limits.ts';
import { say } from '../../platform/output.ts';

// A command has the turn when its file, named by its process, is the only live one in the folder.
// With one shared lock file, two that waited for a killed command could each delete the other's.

const HEARTBEAT_MS = 10_000;
/** Far longer than writing the largest install holds up the heartbeat. */
const PATIENCE_MS = 5 * MINUTE_MS;
const SILENT_WAIT_MS = 2000;

/**
 * Makes a command wait until no other of this user's is changing installs. The turn covers all of
 * it, since a plan that was made before another command's changes would be out of date.
 */
export function inTurn<Args extends unknown[]>(command: (...args: Args) => Promise<void> | void) {
  return async (...args: Args): Promise<void> => {
    const folder = join(findHome().state, 'turns');
    const file = join(folder, String(process.pid));
    const notice = setTimeout(say, SILENT_WAIT_MS, 'Waiting for another skilldesk command…');
    try {
      // At uneven times, so that two which stepped back for each other do not meet again.
      while (!explainFaults(() => take(folder, file))) await sleep(randomInt(10, 60));
    } finally {
      clearTimeout(notice);
    }
    const touch = () => utimes(file, new Date(), new Date(), () => undefined);
    const heartbeat = setInterval(touch, HEARTBEAT_MS).unref();
    try {
      await command(...args);
    } finally {
      clearInterval(heartbeat);
      rmSync(file, { force: true });
    }
  };
}

function take(folder: string, file: string): boolean {
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, '');
  const others = readdirSync(folder)
    .map(Number)
    .filter((pid) => pid > 0 && pid !== process.pid);
  for (const pid of others) {
    const theirs = join(folder, String(pid));
    if (!isAbandoned(theirs, pid, PATIENCE_MS)) {
      rmSync(file, { force: true });
      return false;
    }
    rmSync(theirs, { force: true });
  }
  return true;
}
