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

export function writeLockFile(home: Home, file: string, lock: unknown): void {
  writeUsersFile(home, file, textOf(lock));
}

/**
 * Writes among the user's files, where a killed command must leave no litter to be committed. So the
 * name of the temporary file is noted, and the next write takes that file away.
 */
export function writeUsersFile(
  home: Home,
  file: string,
  content: string | Buffer,
  mode?: number,
): void {
  const note = join(home.state, 'temporary-file.json');
  const leftOver = readJson(note, z.string());
  if (leftOver) rmSync(leftOver, { force: true });
  for (const folder of [home.state, dirname(file)]) mkdirSync(folder, { recursive: true });
  replaceFile(file, content, {
    mode,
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
