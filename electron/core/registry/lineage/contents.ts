import { LRUCache } from 'lru-cache';
import { oncePerConnection, type Database } from '#core/platform/database/connection.ts';
import { readBlob, readManifest } from '#core/platform/files/read.ts';
import { MB } from '#shared/platform/limits.ts';
import { isAnyMainFile } from '#shared/registry/kinds/kind.ts';
import type { FileToStore } from '../files/store.ts';

// Lineage compares how often each line occurs in a file, and not where. That takes linear time, and
// a change counts as contained however close to it the submitter made their own.

/** A version's or an item's files, by path. */
export type Contents = Map<string, FileToStore>;
export type Counts = Map<string, number>;

/** No text has a zero byte, so these entries cannot be taken for lines. */
const FACT = '\0';
const NOTHING: Counts = new Map();

export const isLine = (entry: string) => !entry.startsWith(FACT);

export function contentsOf(files: FileToStore[]): Contents {
  return new Map(files.map((file) => [file.path, file]));
}

const recentOf = oncePerConnection(() => ({
  contents: new LRUCache<string, Contents>({ max: 200 }),
  lines: new LRUCache<string, string[]>({ maxSize: 24 * MB }),
  counts: new LRUCache<string, Counts>({ maxSize: 24 * MB }),
}));

export function readContents(db: Database, manifest: string | undefined): Contents {
  if (!manifest) return new Map();
  const { contents } = recentOf(db);
  const read = contents.get(manifest) ?? contentsOf(readManifest(db, manifest));
  contents.set(manifest, read);
  return read;
}

export function isSameFile(a?: FileToStore, b?: FileToStore): boolean {
  return a?.sha256 === b?.sha256 && a?.executable === b?.executable;
}

export function differingPaths(a: Contents, b: Contents): string[] {
  const paths = new Set([...a.keys(), ...b.keys()]);
  return [...paths].filter((path) => !isSameFile(a.get(path), b.get(path)));
}

/** Returns a file's lines, without blank lines and line endings. A binary file has none. */
export function linesOf(db: Database, file: FileToStore | undefined): string[] {
  if (!file || file.binary) return [];
  const { lines } = recentOf(db);
  const read =
    lines.get(file.sha256) ??
    (file.bytes ?? readBlob(db, file.sha256))
      .toString()
      .split('\n')
      .map((line) => line.trimEnd())
      .filter(Boolean);
  lines.set(file.sha256, read, { size: sizeOf(file, read) });
  return read;
}

/**
 * Counts a file's lines. That it exists, that it is executable, and a binary file's hash each count
 * as an entry too.
 */
export function countsOf(db: Database, file: FileToStore | undefined): Counts {
  if (!file) return NOTHING;
  const { sha256, binary, executable } = file;
  const [{ counts }, key] = [recentOf(db), `${sha256} ${executable}`];
  const known = counts.get(key);
  if (known) return known;

  const lines = linesOf(db, file);
  const counted = tally(lines).set(`${FACT}exists`, 1);
  if (binary) counted.set(FACT + sha256, 1);
  if (executable) counted.set(`${FACT}executable`, 1);
  counts.set(key, counted, { size: sizeOf(file, lines) });
  return counted;
}

function sizeOf({ size }: FileToStore, lines: string[]): number {
  return size + 50 * (lines.length + 1);
}

export function tally(entries: string[]): Counts {
  const counts: Counts = new Map();
  for (const entry of entries) counts.set(entry, (counts.get(entry) ?? 0) + 1);
  return counts;
}

/** Returns what `a` has more often than each of `others` has it. */
export function surplus(a: Counts, ...others: Counts[]): Counts {
  const extra: Counts = new Map();
  for (const [entry, count] of a) {
    const most = others.reduce((highest, other) => Math.max(highest, other.get(entry) ?? 0), 0);
    if (count > most) extra.set(entry, count - most);
  }
  return extra;
}

export function total(counts: Counts): number {
  return [...counts.values()].reduce((sum, count) => sum + count, 0);
}

/** Each release raises the declared version, so that line says nothing of where an item came from. */
export function isVersionLine(path: string, line: string): boolean {
  return isAnyMainFile(path) && /^\s*(?:version:|"version"\s*:)/.test(line);
}
