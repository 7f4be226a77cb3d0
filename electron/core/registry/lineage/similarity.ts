import type { Database } from '#core/platform/database/connection.ts';
import { fileNameOf, SKILL_FILE } from '#shared/platform/files/manifest.ts';
import { MB } from '#shared/platform/limits.ts';
import { isAnyMainFile } from '#shared/registry/kinds/kind.ts';
import type { FileToStore } from '../files/store.ts';
import {
  countsOf,
  differingPaths,
  isVersionLine,
  linesOf,
  readContents,
  surplus,
  tally,
  total,
  type Contents,
} from './contents.ts';
import type { PastVersion } from './history.ts';

/** How far back the nearest version is looked for. */
const SEARCHED = { versions: 100, bytes: 60 * MB };
/** The share of a version that an item must have kept to count as made from it. */
const MIN_KEPT = 1 / 3;

/** Returns a measure of how many lines and files set a manifest apart from the item. */
export function distanceFrom(db: Database, item: Contents) {
  const known = new Map<string, number>();
  let bytesRead = 0;

  function ofFile(path: string, file: FileToStore | undefined): number {
    const key = `${file?.sha256 ?? ''} ${String(file?.executable)} ${path}`;
    let distance = known.get(key);
    if (distance === undefined) {
      const [theirs, own] = [countsOf(db, file), countsOf(db, item.get(path))];
      // Files that differ only in order or spacing are still not the same.
      distance = Math.max(1, total(surplus(theirs, own)) + total(surplus(own, theirs)));
      known.set(key, distance);
      if (file && !file.binary) bytesRead += file.size;
    }
    return distance;
  }

  function to(manifest: string): number {
    const other = readContents(db, manifest);
    return differingPaths(item, other).reduce(
      (sum, path) => sum + ofFile(path, other.get(path)),
      0,
    );
  }

  /**
   * Of equally near versions the oldest is chosen, since it assumes the least about what the
   * submitter saw.
   */
  function nearestOf(versions: PastVersion[]) {
    let nearest: { past: PastVersion; distance: number } | undefined;
    for (const past of versions.slice(0, SEARCHED.versions)) {
      if (bytesRead > SEARCHED.bytes) break;
      // A restored version has the files of an older one, and stands for both.
      if (past.manifest === nearest?.past.manifest) continue;
      const distance = to(past.manifest);
      if (distance <= (nearest?.distance ?? Infinity)) nearest = { past, distance };
    }
    return nearest;
  }

  return { to, nearestOf };
}

/**
 * Returns the share of the lines of a version's SKILL.md that an item has, but for those that every
 * namesake has.
 */
export function instructionsKept(db: Database, item: Contents, version: Contents): number {
  const ownLines = (contents: Contents) =>
    tally(
      linesOf(db, contents.get(SKILL_FILE)).filter(
        (line) => !/^(?:---|name:.*)$/.test(line) && !isVersionLine(SKILL_FILE, line),
      ),
    );
  const lines = ownLines(version);
  return 1 - total(surplus(lines, ownLines(item))) / Math.max(1, total(lines));
}

/**
 * Half of the measure is the lines of SKILL.md, and half the other files that are kept, moved or not.
 * A plugin has no one file of instructions, so its files are the whole measure.
 */
export function isRelated(db: Database, item: Contents, version: Contents): boolean {
  const keptLines = instructionsKept(db, item, version);
  // Unrelated skills from one source share a licence.
  const others = [...version.keys()].filter(
    (path) => !isAnyMainFile(path) && !/^licen[cs]e/i.test(fileNameOf(path)),
  );
  const hasInstructions = version.has(SKILL_FILE);
  if (others.length === 0 || (hasInstructions && keptLines >= 2 * MIN_KEPT)) {
    return keptLines >= MIN_KEPT;
  }
  const hashes = new Set([...item.values()].map(({ sha256 }) => sha256));
  function isKept(path: string): boolean {
    const file = version.get(path);
    if (hashes.has(file?.sha256 ?? '')) return true;
    const lines = tally(linesOf(db, file));
    return total(surplus(lines, tally(linesOf(db, item.get(path))))) < total(lines) / 2;
  }
  const keptFiles = others.filter(isKept).length / others.length;
  return (hasInstructions ? (keptLines + keptFiles) / 2 : keptFiles) >= MIN_KEPT;
}
