import type { Database } from '#core/platform/database/connection.ts';
import { readBlob, readManifest } from '#core/platform/files/read.ts';
import { KB } from '#shared/platform/limits.ts';
import { LICENCE_FILE } from '../licences/read.ts';
import { requireSkill } from '../skills/queries.ts';
import { findItem } from '../submissions/items.ts';
import { readOffered, type Offer } from './contents.ts';
import { findUpstream } from './queries.ts';
import type { BlobReader } from './snapshot.ts';
import type { EntryRow } from './tables.ts';

/** The share of its own text that a skill must have kept. Taking a removal for a rename would hide it. */
const MIN_KEPT = 0.5;
const COMPARED = { files: 20, bytes: 256 * KB };

interface Candidates {
  /** The offers whose names are new. */
  fresh: Offer[];
  /** All offers, the fresh ones included. */
  all: Offer[];
}

/** Says which of the entries whose names are gone live on under another name. */
export async function findRenames(
  db: Database,
  gone: EntryRow[],
  { fresh, all }: Candidates,
  read: BlobReader['read'],
) {
  const renames = new Map<EntryRow, Offer>();
  const unclaimed = new Set(fresh);
  function claim(entry: EntryRow, offer: Offer | undefined) {
    if (offer?.kind === entry.kind && unclaimed.delete(offer)) renames.set(entry, offer);
  }

  // Plugins may share a folder, which then says nothing of which is which.
  const [goneAt, offersAt] = [
    Map.groupBy(gone, ({ path }) => path),
    Map.groupBy(all, ({ path }) => path),
  ];
  for (const entry of gone) {
    const [offer, ...others] = offersAt.get(entry.path) ?? [];
    if (others.length === 0 && goneAt.get(entry.path)?.length === 1) claim(entry, offer);
  }

  const texts = new Map(
    gone.flatMap((entry) => (renames.has(entry) ? [] : [[entry, lastTextOf(db, entry)] as const])),
  );
  const paths = new Set([...texts.values()].flatMap((text) => text.paths));
  if (paths.size === 0 || unclaimed.size === 0) return renames;
  const holders = await indexLines(all, paths, read);
  for (const [entry, { lines }] of texts) claim(entry, heirOf(lines, holders, unclaimed));
  return renames;
}

/** Reads the Markdown of an entry as it was last submitted. */
function lastTextOf(db: Database, { itemId, skillId }: EntryRow) {
  const submitted =
    itemId && (findUpstream(db, itemId)?.unmergedManifest ?? findItem(db, itemId)?.manifest);
  const files = readManifest(db, submitted ?? (skillId && requireSkill(db, skillId).manifest))
    .filter(
      ({ path, size }) => /\.md$/i.test(path) && !LICENCE_FILE.test(path) && size <= COMPARED.bytes,
    )
    .sort((a, b) => a.path.split('/').length - b.path.split('/').length)
    .slice(0, COMPARED.files);
  return {
    paths: files.map(({ path }) => path),
    lines: new Set(files.flatMap(({ sha256 }) => linesOf(readBlob(db, sha256)))),
  };
}

function linesOf(bytes: Buffer): string[] {
  const lines = bytes
    .toString()
    .split('\n')
    .map((line) => line.trim());
  return lines.filter((line) => !/^(?:---|name:.*|)$/.test(line));
}

/** Maps each line to the one offer that has it, or to null if several do. */
async function indexLines(offers: Offer[], paths: Set<string>, read: BlobReader['read']) {
  const holders = new Map<string, Offer | null>();
  for (const offer of offers) {
    for (const file of offer.files.filter(
      ({ path, size }) => paths.has(path) && size <= COMPARED.bytes,
    )) {
      for (const line of linesOf(await readOffered(file, read))) {
        holders.set(line, !holders.has(line) || holders.get(line) === offer ? offer : null);
      }
    }
  }
  return holders;
}

/** Lines that the repository's other skills have too come from a template, and count for nothing. */
function heirOf(lines: Set<string>, holders: Map<string, Offer | null>, unclaimed: Set<Offer>) {
  const kept = new Map<Offer, number>();
  let total = 0;
  for (const line of lines) {
    const holder = holders.get(line);
    if (holder === null || (holder && !unclaimed.has(holder))) continue;
    total += line.length;
    if (holder) kept.set(holder, (kept.get(holder) ?? 0) + line.length);
  }
  return [...kept].find(([, length]) => length > MIN_KEPT * total)?.[0];
}
