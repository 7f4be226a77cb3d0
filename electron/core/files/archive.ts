import { failure } from '#shared/errors/app-error.ts';
import { inMegabytes, LIMITS, MB } from '#shared/limits.ts';
import type { Database } from '../database/connection.ts';
import { readBlob, readManifest } from './read.ts';

/** With sorted entries, one date for all makes the same manifest give the same bytes every time. */
const FIXED_DATE = new Date(Date.UTC(2000, 0, 1));
const REGULAR_FILE = 0o100000;

/** Zips manifests, each under its `folder`, which is empty or ends in a slash. */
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
    zip.file(path, readBlob(db, sha256), {
      date: FIXED_DATE,
      unixPermissions: REGULAR_FILE | (executable ? 0o755 : 0o644),
      createFolders: false,
    });
  }
  return zip.generateAsync({ type: 'uint8array', platform: 'UNIX', compression: 'DEFLATE' });
}
