import type { Database } from '#core/platform/database/connection.ts';
import { describeFile, digestOf } from '#core/platform/files/content.ts';
import { readFile, readManifest } from '#core/platform/files/read.ts';
import { AppError } from '#shared/platform/errors/app-error.ts';
import { isMainFile, mainFileOf, type Named } from '#shared/registry/kinds/kind.ts';
import { KIND_READERS } from '#shared/registry/kinds/readers.ts';
import { storeManifests, type FileToStore } from '../files/store.ts';

interface Rename extends Named {
  manifest: string | null;
}

// The diff, the file that the reviewer reads and the approved version all come from the functions
// here, so they cannot differ.

/** Reads one of an item's main files as it would be under `name`. */
export function readRenamed(
  db: Database,
  { kind, manifest, name, path }: Rename & { path: string },
): Buffer {
  return Buffer.from(KIND_READERS[kind].rename(readFile(db, manifest, path).toString(), name));
}

export function filesUnder(db: Database, item: Rename, name: string): FileToStore[] {
  const files = readManifest(db, item.manifest);
  if (name === item.name) return files;
  return files.map((file) => {
    const { path, executable, binary } = file;
    if (binary || !isMainFile(item.kind, path)) return file;
    return describeFile(path, readRenamed(db, { ...item, name, path }), executable);
  });
}

/**
 * Stores an item's files under a new name, and resolves to the manifest's digest. Only a worker
 * may call this.
 */
export async function storeRenamed(
  db: Database,
  { item, name, now }: { item: Rename; name: string; now: number },
): Promise<string> {
  const files = filesUnder(db, item, name);
  if (name !== item.name) await storeManifests(db, [files], now);
  return digestOf(files);
}

/** The name can be changed unless other values are aliases of it. */
export function canRename(db: Database, item: Rename): boolean {
  try {
    const path = mainFileOf(item.kind, readManifest(db, item.manifest));
    return path !== undefined && readRenamed(db, { ...item, path }).length > 0;
  } catch (error) {
    if (error instanceof AppError) return false;
    throw error;
  }
}
