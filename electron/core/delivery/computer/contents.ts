import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Database } from '#core/platform/database/connection.ts';
import { explainFaults } from '#core/platform/disk/file-errors.ts';
import { readManifest } from '#core/platform/files/read.ts';
import { toCard } from '#core/registry/cards/analysis.ts';
import { previewAnalysis } from '#core/registry/cards/make.ts';
import { describeFile } from '#core/platform/files/content.ts';
import { failure } from '#shared/delivery/errors.ts';
import type { Home } from '../installer/home.ts';
import { readInstallState } from '../installer/install-state.ts';
import { discardKept, keptContentOf, listKept } from '../installer/kept.ts';
import { restoreKept } from '../installer/restore.ts';

// Workers' tasks that look at folders and kept copies, and store nothing of them.

export function listFolder(_db: Database, { home, path }: { home: Home; path: string }) {
  const { fingerprint, isLink, files } = readContents(home, path);
  return { fingerprint, isLink, files: files.map(({ bytes: _bytes, ...file }) => file) };
}

export async function describeFolderCode(
  db: Database,
  { home, path }: { home: Home; path: string },
) {
  const { files } = explainFaults(() => readInstallState(home, path, []));
  return toCard(await previewAnalysis(db, { files }));
}

export async function describeCandidateCode(db: Database, digest: string) {
  const files = readManifest(db, digest);
  if (files.length === 0) throw failure('adoption_expired');
  return toCard(await previewAnalysis(db, { files }));
}

export function readFolderFile(
  _db: Database,
  { home, path, file }: { home: Home; path: string; file: string },
): Uint8Array {
  const found = readContents(home, path).files.find((other) => other.path === file);
  if (!found) throw failure('file_not_found', { path: file });
  return found.bytes;
}

/** A kept copy of a single file, such as AGENTS.md, reads as a folder that holds it. */
function readContents(home: Home, path: string) {
  return explainFaults(() => {
    const onDisk = readInstallState(home, path, []);
    const isFile = onDisk.fingerprint?.startsWith('file ');
    const kept = isFile
      ? listKept(home).find(({ id }) => keptContentOf(home, id) === path)
      : undefined;
    if (!kept) return onDisk;
    return { ...onDisk, files: [describeFile(basename(kept.path), readFileSync(path), false)] };
  });
}

export function settleKept(
  _db: Database,
  { home, id, restores }: { home: Home; id: string; restores: boolean },
) {
  if (restores) return restoreKept(home, id).kept[0] ?? null;
  explainFaults(() => discardKept(home, id));
  return null;
}
