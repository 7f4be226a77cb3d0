import type { Database } from '#core/platform/database/connection.ts';
import { mergeFiles, type Sides } from '../files/merge.ts';
import { storeFileList } from './store.ts';

/** A worker's task. Where only one change can be kept, it is the draft's: the other has its version. */
export async function mergeManifests(
  db: Database,
  { now, ...digests }: Sides<string> & { now: number },
) {
  const merged = mergeFiles(db, digests, 'draft');
  const files = merged.flatMap(({ file }) => file ?? []);
  return {
    manifest: await storeFileList(db, files, now),
    conflicts: merged.flatMap(({ path, conflict }) => (conflict ? { path, kind: conflict } : [])),
  };
}
