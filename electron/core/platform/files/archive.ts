import { failure } from '#shared/platform/errors.ts';
import { inMegabytes, LIMITS, MB } from '#shared/platform/limits.ts';
import type { Database } from '../database/connection.ts';
import { unlessDamaged } from '../database/damage.ts';
import { readBlob, readManifest } from './read.ts';

/** With sorted entries, one date for all makes the same manifest give the same bytes every time. */
const FIXED_DATE = new Date(Date.UTC(2000, 0, 1));
const REGULAR_FILE = 0o100000;

const DAMAGE_NOTE = 'This file is damaged in Skilldesk’s database, so it could not be exported.\n';

/**
 * Zips manifests, each under its `folder`, which is empty or ends in a slash. Among several, a damaged
 * file gives way to a note, so that the others are still exported.
 */
export async function buildArchive(
  db: Database,
  parts: { folder: string; manifest: string }[],
): Promise<Uint8Array> {
  const files = parts.flatMap(({ folder, manifest }) =>
    readManifest(db, manifest).map((file) => ({ ...file, path: folder + file.path })),
  );
  const bytes = files.reduce((total, { size }) => total + size, 0);
  if (bytes > LIMITS.unpackedBytes) {
    const limit = LIMITS.unpackedBytes / MB;
    throw failure('export_too_large', { size: inMegabytes(bytes), limit });
  }

  const { default: JSZip } = await import('jszip');
  const zip = new JSZip();
  for (const { path, sha256, executable } of files) {
    const read = () => readBlob(db, sha256);
    const content = parts.length > 1 ? unlessDamaged(read) : read();
    zip.file(content ? path : `${path}.DAMAGED`, content ?? DAMAGE_NOTE, {
      date: FIXED_DATE,
      unixPermissions: REGULAR_FILE | (executable ? 0o755 : 0o644),
      createFolders: false,
    });
  }
  return zip.generateAsync({ type: 'uint8array', platform: 'UNIX', compression: 'DEFLATE' });
}
