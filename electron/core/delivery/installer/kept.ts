import { randomBytes } from 'node:crypto';
import {
  cpSync,
  existsSync,
  lstatSync,
  readdirSync,
  readlinkSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import { renameWithRetries } from '#core/platform/disk/rename.ts';
import { failure } from '#shared/delivery/errors.ts';
import { keptSchema, type Kept } from '#shared/delivery/installer/kept.ts';
import type { Home } from './home.ts';
import { receiptSchema, type Receipt } from './receipts.ts';
import { readJson, writeJson } from './state-file.ts';

const folderOf = (home: Home, id = '') => join(home.state, 'kept', id);

export function keptContentOf(home: Home, id: string): string {
  return join(folderOf(home, id), 'content');
}

/**
 * Moves `from` into the kept copies. Across file systems it is copied instead, and the caller
 * deletes it.
 */
export function keep(
  home: Home,
  from: string,
  about: Pick<Kept, 'path' | 'reason'>,
  receipt?: Receipt,
): Kept {
  const kept = { id: randomBytes(4).toString('hex'), ...about, keptAt: Date.now() };
  const content = keptContentOf(home, kept.id);
  writeJson(join(folderOf(home, kept.id), 'about.json'), kept);
  // A plugin's part comes back as the user's own, since the plugin may be gone by then.
  if (receipt && receipt.by !== 'plugin') {
    writeJson(join(folderOf(home, kept.id), 'receipt.json'), receipt);
  }
  try {
    renameWithRetries(from, content);
  } catch {
    copyWhole(from, `${content}.partial`);
    renameWithRetries(`${content}.partial`, content);
  }
  return kept;
}

/**
 * Returns the receipt that a kept copy had, so that restoring it makes it as managed or unmanaged
 * as it was.
 */
export function keptReceiptOf(home: Home, id: string): Receipt | undefined {
  return readJson(join(folderOf(home, id), 'receipt.json'), receiptSchema);
}

export function copyWhole(from: string, to: string): void {
  // A relative link leads nowhere while it is kept, and `cpSync` refuses to start from such a one.
  if (lstatSync(from).isSymbolicLink()) symlinkSync(readlinkSync(from), to);
  else cpSync(from, to, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
}

/** Lists the kept copies, newest first. */
export function listKept(home: Home): Kept[] {
  const ids = existsSync(folderOf(home)) ? readdirSync(folderOf(home)) : [];
  return ids
    .flatMap((id) => readJson(join(folderOf(home, id), 'about.json'), keptSchema) ?? [])
    .filter(({ id }) => lstatSync(keptContentOf(home, id), { throwIfNoEntry: false }))
    .sort((a, b) => b.keptAt - a.keptAt);
}

export function requireKept(home: Home, id: string): Kept {
  const kept = listKept(home).find((other) => other.id === id);
  if (!kept) throw failure('kept_not_found');
  return kept;
}

export function discardKept(home: Home, id: string): void {
  rmSync(folderOf(home, requireKept(home, id).id), { recursive: true });
}
