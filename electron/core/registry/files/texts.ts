import type { Database } from '#core/platform/database/connection.ts';
import { readBlob, readManifest } from '#core/platform/files/read.ts';
import type { PluginFiles } from '#shared/registry/plugins/files.ts';

/** Presents a stored manifest to a kind's reader, which asks only for the files that it needs. */
export function storedTextsOf(db: Database, manifest: string, maxBytes?: number): PluginFiles {
  const files = new Map(readManifest(db, manifest).map((file) => [file.path, file]));
  function read(path: string) {
    const file = files.get(path);
    return file && !file.binary
      ? readBlob(db, file.sha256).toString('utf8', 0, maxBytes)
      : undefined;
  }
  return { paths: [...files.keys()], read };
}
