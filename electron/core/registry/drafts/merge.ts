import type { Database } from '#core/platform/database/connection.ts';
import type { Kind } from '#shared/registry/kinds/kind.ts';
import { mergeFiles, type Sides } from '../files/merge.ts';
import { storeFileList } from './store.ts';

/**
 * Merges a newer version into a draft, in a worker. Where only one change can be kept, it is the
 * draft's, since the other is safe in its version.
 */
export async function mergeManifests(
  db: Database,
  { kind, now, ...digests }: Sides<string> & { kind: Kind; now: number },
) {
  const merged = mergeFiles(db, digests, 'draft');
  const files = merged.flatMap(({ file }) => file ?? []);
  return {
    manifest: await storeFileList(db, kind, files, now),
    conflicts: merged.flatMap(({ path, conflict }) => (conflict ? { path, kind: conflict } : [])),
  };
}
