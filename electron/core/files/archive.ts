import type { Database } from '../database/connection.ts';
import { readBlob, readManifest } from './read.ts';

/** With sorted entries, one date for all makes the same manifest give the same bytes every time. */
const FIXED_DATE = new Date(Date.UTC(2000, 0, 1));
const REGULAR_FILE = 0o100000;

export async function buildArchive(
  db: Database,
  { manifest }: { manifest: string },
): Promise<Uint8Array> {
  const { default: JSZip } = await import('jszip');
  const zip = new JSZip();
  for (const { path, sha256, executable } of readManifest(db, manifest)) {
    zip.file(path, readBlob(db, sha256), {
      date: FIXED_DATE,
      unixPermissions: REGULAR_FILE | (executable ? 0o755 : 0o644),
      createFolders: false,
    });
  }
  return zip.generateAsync({ type: 'uint8array', platform: 'UNIX', compression: 'DEFLATE' });
}
