import type { Database } from '#core/platform/database/connection.ts';
import { digestOf } from '#core/platform/files/content.ts';
import { readBlob, readManifest, requireBlob } from '#core/platform/files/read.ts';
import { findFileListFault } from '#shared/registry/drafts/file-list.ts';
import type { FileReference } from '#shared/registry/drafts/schemas.ts';
import { failure } from '#shared/registry/errors.ts';
import { asProblem } from '#shared/registry/findings/as-problem.ts';
import type { Kind } from '#shared/registry/kinds/kind.ts';
import { isValidName } from '#shared/registry/skill-md/name.ts';
import { storeManifests, type FileToStore } from '../files/store.ts';
import { READ_MAIN_FILES } from '../packages/main-files.ts';

/** Stores a list of stored blobs as a manifest, in a worker, and reads the skill's name from it. */
export async function storeDraftFiles(
  db: Database,
  { kind, files, now }: { kind: Kind; files: FileReference[]; now: number },
) {
  const described = files.map((file) => ({ ...file, ...requireBlob(db, file.sha256) }));
  const manifest = await storeFileList(db, kind, described, now);
  const { name } = (await READ_MAIN_FILES[kind](entriesOf(db, manifest))).metadata;
  return { manifest, name: isValidName(name) ? name : undefined };
}

/** Presents stored files as a push's, so that the same code reads them. */
export function entriesOf(db: Database, manifest: string) {
  return readManifest(db, manifest).map((file) => ({
    ...file,
    special: false,
    read: () => Promise.resolve(readBlob(db, file.sha256)),
  }));
}

/**
 * Stores a draft's files, and resolves to the manifest's digest. Their content is not checked,
 * since it is work in progress.
 */
export async function storeFileList(db: Database, kind: Kind, files: FileToStore[], now: number) {
  const fault = findFileListFault(files, kind);
  if (fault) throw failure('draft_files_invalid', asProblem(fault));
  await storeManifests(db, [files], now);
  return digestOf(files);
}
