import type { Database } from '#core/platform/database/connection.ts';
import { describeFile, digestOf } from '#core/platform/files/content.ts';
import { readFile, readManifest } from '#core/platform/files/read.ts';
import { AppError } from '#shared/platform/errors/app-error.ts';
import { SKILL_FILE } from '#shared/platform/files/manifest.ts';
import { renameSkillMd } from '#shared/registry/skill-md/rename.ts';
import { storeManifests, type FileToStore } from '../files/store.ts';

interface Rename {
  manifest: string | null;
  name: string;
}

// The diff, the file that the reviewer reads and the approved version all come from the functions
// here, so they cannot differ.

export function readRenamedSkillMd(db: Database, { manifest, name }: Rename): Buffer {
  return Buffer.from(renameSkillMd(readFile(db, manifest, SKILL_FILE).toString(), name));
}

export function filesUnder(db: Database, item: Rename, name: string): FileToStore[] {
  const files = readManifest(db, item.manifest);
  if (name === item.name) return files;
  const bytes = readRenamedSkillMd(db, { manifest: item.manifest, name });
  return files.map((file) =>
    file.path === SKILL_FILE ? describeFile(SKILL_FILE, bytes, file.executable) : file,
  );
}

/**
 * Stores an item's files under a new name, and resolves to the manifest's digest. Only the writing
 * worker may call this.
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
    return readRenamedSkillMd(db, item).length > 0;
  } catch (error) {
    if (error instanceof AppError) return false;
    throw error;
  }
}
