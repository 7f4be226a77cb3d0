import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { replaceFile } from '#core/platform/disk/replace-file.ts';
import type { Home } from './home.ts';

const textOf = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

/** Replaces the file in one step. It does not wait for the disk, since an install writes one for each folder. */
export function writeJson(file: string, value: unknown): void {
  mkdirSync(dirname(file), { recursive: true });
  replaceFile(file, textOf(value), { fsync: false });
}

/**
 * A lock file lies in the user's project, where a killed command must leave no litter to be committed.
 * So the name of its temporary file is noted, and the next write takes that file away.
 */
export function writeLockFile(home: Home, file: string, lock: unknown): void {
  const note = join(home.state, 'temporary-file.json');
  const leftOver = readJson(note, z.string());
  if (leftOver) rmSync(leftOver, { force: true });
  for (const folder of [home.state, dirname(file)]) mkdirSync(folder, { recursive: true });
  replaceFile(file, textOf(lock), {
    tmpfileCreated: (temporary) => writeFileSync(note, textOf(temporary)),
  });
  rmSync(note, { force: true });
}

/** A file that is damaged counts as missing, which only makes the installer more careful. */
export function readJson<Value>(file: string, schema: z.ZodType<Value>): Value | undefined {
  try {
    return schema.parse(JSON.parse(new TextDecoder().decode(readFileSync(file))));
  } catch {
    return undefined;
  }
}
