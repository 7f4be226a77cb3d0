import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { z } from 'zod';
import { renameWithRetries } from '#core/platform/disk/rename.ts';

/** Replaces the file in one step. */
export function writeJson(file: string, value: unknown, partial = `${file}.${randomUUID()}`): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(partial, `${JSON.stringify(value, null, 2)}\n`);
  renameWithRetries(partial, file);
}

/** One that is damaged counts as missing, which only makes the installer more careful. */
export function readJson<Value>(file: string, schema: z.ZodType<Value>): Value | undefined {
  try {
    return schema.parse(JSON.parse(new TextDecoder().decode(readFileSync(file))));
  } catch {
    return undefined;
  }
}
