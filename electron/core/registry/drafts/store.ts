import type { Database } from '#core/platform/database/connection.ts';
import { digestOf } from '#core/platform/files/content.ts';
import { readFile, requireBlob } from '#core/platform/files/read.ts';
import { SKILL_FILE } from '#shared/platform/files/manifest.ts';
import { findFileListFault } from '#shared/registry/drafts/file-list.ts';
import type { FileReference } from '#shared/registry/drafts/schemas.ts';
import { failure } from '#shared/registry/errors.ts';
import { asProblem } from '#shared/registry/findings/as-problem.ts';
import { isValidName } from '#shared/registry/skill-md/name.ts';
import { parseSkillMd } from '#shared/registry/skill-md/parse.ts';
import { repairSkillMd } from '#shared/registry/skill-md/repair.ts';
import { storeManifests, type FileToStore } from '../files/store.ts';

/** Stores a list of stored blobs as a manifest, in a worker, and reads the skill's name from it. */
export async function storeDraftFiles(
  db: Database,
  { files, now }: { files: FileReference[]; now: number },
) {
  const described = files.map((file) => ({ ...file, ...requireBlob(db, file.sha256) }));
  const manifest = await storeFileList(db, described, now);
  const { name } = parseSkillMd(repairSkillMd(readFile(db, manifest, SKILL_FILE).toString()).text);
  return { manifest, name: isValidName(name) ? name : undefined };
}

/**
 * Stores a draft's files, and resolves to the manifest's digest. Their content is not checked,
 * since it is work in progress.
 */
export async function storeFileList(db: Database, files: FileToStore[], now: number) {
  const fault = findFileListFault(files);
  if (fault) throw failure('draft_files_invalid', asProblem(fault));
  await storeManifests(db, [files], now);
  return digestOf(files);
}
