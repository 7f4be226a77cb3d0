import type { Database } from '#core/platform/database/connection.ts';
import { describeFile } from '#core/platform/files/content.ts';
import { readBlob, readManifest } from '#core/platform/files/read.ts';
import type { SkillFile } from '#shared/platform/files/manifest.ts';
import { KB } from '#shared/platform/limits.ts';
import type { MergeKind } from '#shared/registry/merge/markers.ts';
import { mergeText } from '#shared/registry/merge/text.ts';
import type { FileToStore } from './store.ts';

export interface Sides<Side> {
  base: Side;
  mine: Side;
  theirs: Side;
}

type ByPath = Map<string, SkillFile>;

interface Merged {
  file: FileToStore | undefined;
  /** Both changes are in the file between markers, or only one could be kept. */
  conflict?: 'marked' | 'kept';
}

/** A larger file is not merged as text, since nobody resolves one line by line. */
const MAX_TEXT_BYTES = 256 * KB;

/** Merges three manifests, file by file. It stores nothing. */
export function mergeFiles(db: Database, digests: Sides<string>, mergeKind: MergeKind) {
  const byPath = (digest: string) =>
    new Map(readManifest(db, digest).map((file) => [file.path, file]));
  const [base, mine, theirs] = [byPath(digests.base), byPath(digests.mine), byPath(digests.theirs)];
  followRenames(base, mine, theirs);
  followRenames(base, theirs, mine);
  return [...new Set([...mine.keys(), ...theirs.keys()])].map((path) => {
    const sides = { base: base.get(path), mine: mine.get(path), theirs: theirs.get(path) };
    return { path, ...sides, ...mergeFile(db, sides, mergeKind) };
  });
}

/** Gives a file that `side` only renamed its new path everywhere, so that the other's edits follow it. */
function followRenames(base: ByPath, side: ByPath, other: ByPath): void {
  const added = [...side.values()].filter(({ path }) => !base.has(path) && !other.has(path));
  const candidates = Map.groupBy(added, ({ sha256 }) => sha256);
  for (const [from, { sha256 }] of [...base]) {
    if (side.has(from) || !other.has(from)) continue;
    const path = candidates.get(sha256)?.shift()?.path;
    if (!path) continue;
    for (const files of [base, other]) {
      files.set(path, { ...(files.get(from) as SkillFile), path });
      files.delete(from);
    }
  }
}

/** Where two changes cannot both be had, `mine` stays. */
function mergeFile(
  db: Database,
  { base, mine, theirs }: Sides<SkillFile | undefined>,
  mergeKind: MergeKind,
): Merged {
  if (isSame(base, mine)) return { file: theirs };
  if (isSame(base, theirs) || isSame(mine, theirs)) return { file: mine };
  if (!mine || !theirs) return { file: mine, conflict: 'kept' };

  const { executable } = mine.executable === base?.executable ? theirs : mine;
  if (mine.sha256 === base?.sha256) return { file: { ...theirs, executable } };
  if ([base?.sha256, mine.sha256].includes(theirs.sha256)) return { file: { ...mine, executable } };
  const kept: Merged = { file: { ...mine, executable }, conflict: 'kept' };
  if ([base, mine, theirs].some((file) => file && (file.binary || file.size > MAX_TEXT_BYTES))) {
    return kept;
  }

  const textOf = (file?: SkillFile) => (file ? readBlob(db, file.sha256).toString() : '');
  const { text, conflicted, gaveUp } = mergeText(
    textOf(base),
    textOf(mine),
    textOf(theirs),
    mergeKind,
  );
  if (gaveUp) return kept;
  const file = describeFile(mine.path, Buffer.from(text), executable);
  return { file, conflict: conflicted ? 'marked' : undefined };
}

function isSame(a?: SkillFile, b?: SkillFile): boolean {
  return a?.sha256 === b?.sha256 && a?.executable === b?.executable;
}
