import { failure } from '#shared/errors/app-error.ts';
import type { Database } from '../database/connection.ts';
import type { Home } from '../installs/home.ts';
import { discardKept } from '../installs/kept.ts';
import { restoreKept } from '../installs/restore.ts';
import { inspect } from '../installs/standing.ts';
import { explainFaults } from '../installs/swap.ts';

// Workers' tasks that look at folders and kept copies, and store nothing of them.

export function listFolder(_db: Database, { home, path }: { home: Home; path: string }) {
  const { fingerprint, isLink, files } = explainFaults(() => inspect(home, path, []));
  return { fingerprint, isLink, files: files.map(({ bytes: _bytes, ...file }) => file) };
}

export function readFolderFile(
  _db: Database,
  { home, path, file }: { home: Home; path: string; file: string },
): Uint8Array {
  const found = explainFaults(() => inspect(home, path, [])).files.find(
    (other) => other.path === file,
  );
  if (!found) throw failure('file_not_found', { path: file });
  return found.bytes;
}

export function settleKept(
  _db: Database,
  { home, id, restores }: { home: Home; id: string; restores: boolean },
) {
  if (restores) return restoreKept(home, id)[0] ?? null;
  explainFaults(() => discardKept(home, id));
  return null;
}
