import { SKILL_FILE } from '#shared/files/manifest.ts';
import { renameSkillMd } from '#shared/skill-md/rename.ts';
import type { Database } from '../database/connection.ts';
import { describeFile, digestOf } from '../files/content.ts';
import { readFile, readManifest } from '../files/read.ts';
import { storeManifests, type FileToStore } from '../files/store.ts';

interface Rename {
  manifest: string | null;
  name: string;
}

// The diff, the file that the reviewer reads and the approved version all come from these, so they
// cannot differ.

export function readRenamedSkillMd(db: Database, { manifest, name }: Rename): Buffer {
  return Buffer.from(renameSkillMd(readFile(db, manifest, SKILL_FILE).toString(), name));
}

export function renamedFiles(db: Database, rename: Rename): FileToStore[] {
  const bytes = readRenamedSkillMd(db, rename);
  return readManifest(db, rename.manifest).map((file) =>
    file.path === SKILL_FILE ? describeFile(SKILL_FILE, bytes, file.executable) : file,
  );
}

/** Returns the digest of the renamed manifest. */
export async function storeRenamed(
  db: Database,
  rename: Rename & { now: number },
): Promise<string> {
  const files = renamedFiles(db, rename);
  await storeManifests(db, [files], rename.now);
  return digestOf(files);
}
