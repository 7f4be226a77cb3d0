import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { Home } from '#core/installs/home.ts';
import { readJson } from '#core/installs/state-file.ts';
import { explainFaults } from '#core/installs/swap.ts';
import { isAbandoned } from '#core/installs/workshop.ts';
import { MINUTE_MS } from '#shared/limits.ts';

const POLL_MS = 20;

/** Runs `work` while no other installer command of this user's is changing anything. */
export async function inTurn<Result>({ state }: Home, work: () => Result): Promise<Result> {
  const file = join(state, 'turn');
  explainFaults(() => mkdirSync(state, { recursive: true }));
  while (!explainFaults(() => take(file))) await sleep(POLL_MS);
  try {
    return explainFaults(work);
  } finally {
    rmSync(file, { force: true });
  }
}

function take(file: string): boolean {
  try {
    writeFileSync(file, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
  // It may be given back at any moment, or not yet hold its number.
  const holder = readJson(file, z.int()) ?? process.pid;
  if (isAbandoned(file, holder, MINUTE_MS)) rmSync(file, { force: true });
  return false;
}
