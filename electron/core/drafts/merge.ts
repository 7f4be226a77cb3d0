import { mergeText } from '#shared/drafts/merge-text.ts';
import type { MergedDraft } from '#shared/drafts/schemas.ts';
import type { SkillFile } from '#shared/files/manifest.ts';
import { KB } from '#shared/limits.ts';
import type { Database } from '../database/connection.ts';
import { describeFile } from '../files/content.ts';
import { readBlob, readManifest } from '../files/read.ts';
import type { FileToStore } from '../files/store.ts';
import { storeFileList } from './store.ts';

interface Sides<Side> {
  base: Side;
  mine: Side;
  theirs: Side;
}

type ByPath = Map<string, SkillFile>;

interface Merged {
  file: FileToStore | undefined;
  conflict?: MergedDraft['conflicts'][number]['kind'];
}

/** Merging takes quadratic time or worse on text with many equal lines. */
const MAX_TEXT_BYTES = 256 * KB;

/** A worker's task: merges three manifests, file by file, and stores the result. */
export async function mergeManifests(
  db: Database,
  { now, ...digests }: Sides<string> & { now: number },
) {
  const byPath = (digest: string) =>
    new Map(readManifest(db, digest).map((file) => [file.path, file]));
  const [base, mine, theirs] = [byPath(digests.base), byPath(digests.mine), byPath(digests.theirs)];
  followRenames(base, mine, theirs);
  followRenames(base, theirs, mine);
  const merged = [...new Set([...mine.keys(), ...theirs.keys()])].map((path) => ({
    path,
    ...mergeFile(db, { base: base.get(path), mine: mine.get(path), theirs: theirs.get(path) }),
  }));
  const files = merged.flatMap(({ file }) => file ?? []);
  return {
    manifest: await storeFileList(db, files, now),
    conflicts: merged.flatMap(({ path, conflict }) => (conflict ? { path, kind: conflict } : [])),
  };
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

/** Where two changes cannot both be had, the draft's stays: the other is safe in its version. */
function mergeFile(db: Database, { base, mine, theirs }: Sides<SkillFile | undefined>): Merged {
  if (isSame(base, mine)) return { file: theirs };
  if (isSame(base, theirs) || isSame(mine, theirs)) return { file: mine };
  if (!mine || !theirs) return { file: mine, conflict: 'kept' };

  const { executable } = mine.executable === base?.executable ? theirs : mine;
  if (mine.sha256 === base?.sha256) return { file: { ...theirs, executable } };
  if ([base?.sha256, mine.sha256].includes(theirs.sha256)) return { file: { ...mine, executable } };
  if ([base, mine, theirs].some((file) => file && (file.binary || file.size > MAX_TEXT_BYTES))) {
    return { file: { ...mine, executable }, conflict: 'kept' };
  }

  const textOf = (file?: SkillFile) => (file ? readBlob(db, file.sha256).toString() : '');
  const { text, conflicted } = mergeText(textOf(base), textOf(mine), textOf(theirs));
  const file = describeFile(mine.path, Buffer.from(text), executable);
  return { file, conflict: conflicted ? 'marked' : undefined };
}

function isSame(a?: SkillFile, b?: SkillFile): boolean {
  return a?.sha256 === b?.sha256 && a?.executable === b?.executable;
}
