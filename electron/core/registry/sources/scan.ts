import type { Database } from '#core/platform/database/connection.ts';
import { isAtOrUnder, parentsOf } from '#shared/registry/files/portable-paths.ts';
import type { Named } from '#shared/registry/kinds/kind.ts';
import { SOURCE_LIMITS } from '#shared/registry/sources/limits.ts';
import type { SourceNotice } from '#shared/registry/sources/schemas.ts';
import type { Commit } from '#shared/registry/sources/upstream.ts';
import { commitFinder } from './commits.ts';
import { openContents, type Contents, type Offer } from './contents.ts';
import { withoutNamesakes } from './namesakes.ts';
import { entriesOf, keyOf } from './queries.ts';
import { findRenames } from './renames.ts';
import { listSnapshot, withBlobs, type Snapshot } from './snapshot.ts';
import type { EntryRow, SourceRow } from './tables.ts';

type Wanted = Pick<SourceRow, 'path' | 'include' | 'plugins'>;

interface ScanRequest {
  /** The source as it is to be. It need not be stored yet. */
  source: Wanted & Pick<SourceRow, 'id' | 'type' | 'url' | 'revision'>;
  snapshot: Snapshot;
  take?: string[];
}

export interface ScannedOffer extends Offer {
  followed: boolean;
  handled: EntryRow['handled'];
  /** The entry that it was at the last sync. */
  was?: Named;
  /** The commits that have touched it since then, if it has changed. */
  commits: Commit[];
}

export type Scan = Awaited<ReturnType<typeof scanSource>>;

/** Sets what a snapshot offers against the entries of the last sync, in a worker. It stores nothing. */
export async function scanSource(db: Database, { source, snapshot, take }: ScanRequest) {
  const { files, unreadable } = await listSnapshot(snapshot);
  // What could not be downloaded is neither changed nor removed.
  const isUnread = isAtOrUnder(unreadable);
  const stored = entriesOf(db, source.id);
  const entries = stored.filter(({ path }) => !isUnread(path));
  const { pairs, gone, notices } = await withBlobs(snapshot, async (read) =>
    pairUp(db, source, entries, await openContents(files, read)),
  );

  const commitsOf = await commitFinder(source, snapshot, [...pairs.keys()]);
  const isIncluded = includeTest(source.include);
  const offers = [...pairs].map(([offer, entry]): ScannedOffer => {
    const followed = isIncluded(offer) || (entry !== undefined && isIncluded(entry));
    const hasChanged = entry?.fingerprint !== offer.fingerprint || entry.path !== offer.path;
    const handled = take?.includes(offer.name) ? null : (entry?.handled ?? null);
    return {
      ...offer,
      files: followed && handled !== offer.fingerprint ? offer.files : [],
      handled,
      followed,
      was: entry && { kind: entry.kind, name: entry.name },
      commits: hasChanged ? commitsOf(offer, entry?.path ?? offer.path) : [],
    };
  });

  const present = [
    ...pairs.keys(),
    ...pairs.values(),
    ...stored.filter(({ path }) => isUnread(path)),
  ];
  const missing = unmatched(
    source.include,
    present.flatMap((one) => one ?? []),
  ).filter((name) => !isUnread(name));
  const all = [
    ...noticesOf('missing', missing),
    ...noticesOf('unreadable', unreadable),
    ...notices,
  ];
  return {
    offers,
    gone: gone.map(({ kind, name, path }) => ({
      kind,
      name,
      commit: commitsOf({ path, files: [] }, path)[0] ?? null,
    })),
    missing,
    notices: all.slice(0, SOURCE_LIMITS.notices),
  };
}

/** Gives each offer the entry that it was, if any. The entries that are left over are gone. */
async function pairUp(
  db: Database,
  source: ScanRequest['source'],
  entries: EntryRow[],
  contents: Contents,
) {
  const preferred = [new Set(source.include), new Set(entries.map(({ path }) => path))];
  const listed = await offersFor(source, contents, preferred);
  const byKey = new Map(entries.map((entry) => [keyOf(entry), entry]));
  const pairs = new Map(listed.offers.map((offer) => [offer, byKey.get(keyOf(offer))]));
  const unpaired = () => {
    const paired = new Set(pairs.values());
    return entries.filter((entry) => !paired.has(entry));
  };

  // A followed skill that has become part of a plugin, or has left the followed folder, is still there.
  const isSought = ({ kind, followed, skillId }: EntryRow) =>
    kind === 'skill' && (followed || skillId !== null);
  const keys = new Set(listed.offers.map(keyOf));
  const skills = unpaired().some(isSought) ? await contents.skills('') : [];
  const beyond = withoutNamesakes(skills, ...preferred).offers.filter(
    (offer) => !keys.has(keyOf(offer)),
  );
  for (const offer of beyond) {
    const entry = byKey.get(keyOf(offer));
    if (entry && isSought(entry)) pairs.set(offer, entry);
  }

  const all = [...listed.offers, ...beyond];
  const candidates = { all, fresh: all.filter((offer) => !pairs.get(offer)) };
  for (const [entry, offer] of await findRenames(db, unpaired(), candidates, contents.read)) {
    pairs.set(offer, entry);
  }
  return { pairs, gone: unpaired(), notices: listed.notices };
}

/** `include` may name one skill of a plugin, which is then offered by itself. */
async function offersFor(
  { path, plugins, include }: Wanted,
  contents: Contents,
  preferred: Set<string>[],
) {
  const found = await contents.offers(path, plugins);
  const others = unmatched(include, found.offers);
  const picked = others.length > 0 ? (await contents.skills(path)).filter(includeTest(others)) : [];
  const { offers, notices } = withoutNamesakes([...found.offers, ...picked], ...preferred);
  return { offers, notices: [...notices, ...found.notices] };
}

type Place = Pick<Offer, 'name' | 'path'>;

function includeTest(include: string[] | null): (place: Place) => boolean {
  if (!include) return () => true;
  const [names, isInFolder] = [new Set(include), isAtOrUnder(include)];
  return ({ name, path }) => names.has(name) || isInFolder(path);
}

/** Lists the names and folders of `include` that stand for none of these. */
function unmatched(include: string[] | null, places: Place[]): string[] {
  const known = new Set(places.flatMap(({ name, path }) => [name, ...parentsOf(`${path}/`)]));
  return (include ?? []).filter((one) => !known.has(one));
}

/** Lists what a snapshot offers to a source that does not exist, in a worker. */
export async function listOffers(
  _db: Database,
  { source, snapshot }: { source: Wanted; snapshot: Snapshot },
) {
  const { files, unreadable } = await listSnapshot(snapshot);
  const { offers, notices } = await withBlobs(snapshot, async (read) =>
    offersFor(source, await openContents(files, read), [new Set(source.include)]),
  );
  return {
    offers: offers.sort((a, b) => a.name.localeCompare(b.name, 'en')),
    notices: [...noticesOf('unreadable', unreadable), ...notices].slice(0, SOURCE_LIMITS.notices),
  };
}

function noticesOf(reason: SourceNotice['reason'], paths: string[]): SourceNotice[] {
  return paths.map((path) => ({ reason, path }));
}
