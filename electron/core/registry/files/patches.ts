import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import type { Database } from '#core/platform/database/connection.ts';
import { readBlob, readManifest } from '#core/platform/files/read.ts';
import {
  compareManifests,
  type FileChange,
  type SkillFile,
} from '#shared/platform/files/manifest.ts';
import { KB, MB } from '#shared/platform/limits.ts';
import type { FileToStore } from './store.ts';

// Past these limits a change has no `patch`, and a client fetches the two files instead.
const MAX_FILE_BYTES = 256 * KB;
const MAX_TOTAL_BYTES = 2 * MB;
const MAX_EDITED_LINES = 2000;

export function compareStored(
  db: Database,
  sides: { from: string | null; to: string | null; patches: boolean },
) {
  return compareFiles(db, readManifest(db, sides.from), readManifest(db, sides.to), sides.patches);
}

/** A file in `after` may bring its own bytes, when it is not stored yet. */
export function compareFiles(
  db: Database,
  before: SkillFile[],
  after: FileToStore[],
  patches: boolean,
): FileChange[] {
  const unstored = new Map(after.map(({ sha256, bytes }) => [sha256, bytes]));
  const textOf = (file: SkillFile | null) =>
    file ? (unstored.get(file.sha256) ?? readBlob(db, file.sha256)).toString() : '';

  let budget = patches ? MAX_TOTAL_BYTES : -1;
  return compareManifests(before, after).map((change) => {
    const { path, before: old, after: next } = change;
    const size = (old?.size ?? 0) + (next?.size ?? 0);
    const comparable = old?.sha256 !== next?.sha256 && !old?.binary && !next?.binary;
    if (!comparable || size > Math.min(budget, 2 * MAX_FILE_BYTES)) return change;

    budget -= size;
    const names = [old ? `a/${path}` : '/dev/null', next ? `b/${path}` : '/dev/null'] as const;
    const options = {
      context: 3,
      maxEditLength: MAX_EDITED_LINES,
      headerOptions: FILE_HEADERS_ONLY,
    };
    const patch = createTwoFilesPatch(
      ...names,
      textOf(old),
      textOf(next),
      undefined,
      undefined,
      options,
    );
    return { ...change, patch };
  });
}
