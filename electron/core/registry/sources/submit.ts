import { hash } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { Database, Transaction } from '#core/platform/database/connection.ts';
import { readManifest } from '#core/platform/files/read.ts';
import type { Named } from '#shared/registry/kinds/kind.ts';
import { linkToFolder } from '#shared/registry/sources/links.ts';
import type { SyncedSource } from '#shared/registry/sources/schemas.ts';
import type { Upstream } from '#shared/registry/sources/upstream.ts';
import { inspectSkill, type InspectedSkill } from '../packages/skill.ts';
import { ContainerOpener } from '../readers/opener.ts';
import { findNamesake } from '../skills/queries.ts';
import { requireItem } from '../submissions/items.ts';
import { submit } from '../submissions/push.ts';
import { folderOfOffer, type Offer } from './contents.ts';
import { describePlace } from './describe.ts';
import { asSubmitter, findEntry, isEntry, requireSource } from './queries.ts';
import { withBlobs, type BlobReader, type Snapshot } from './snapshot.ts';
import { itemUpstreams, sourceEntries, sources, type SourceRow } from './tables.ts';
import { mergeTeamEdits } from './team-edits.ts';

interface Batch {
  sourceId: string;
  snapshot: Snapshot;
  offers: Offer[];
  /** How far the sync is once this batch is in. */
  progress: NonNullable<SourceRow['progress']>;
  now: number;
}

interface Prepared {
  offer: Offer;
  skill: InspectedSkill;
  upstream: Upstream;
  unmergedManifest?: string;
}

/** Checks some due entries and submits them as a push would, in a worker. They are then no longer due. */
export async function submitOffers(
  db: Database,
  { sourceId, snapshot, offers, progress, now }: Batch,
) {
  const source = requireSource(db, sourceId);
  const prepared = await withBlobs(snapshot, async (read) => {
    const [all, opener] = [new Array<Prepared>(), new ContainerOpener()];
    for (const offer of offers) all.push(await prepare(db, source, offer, { read, opener, now }));
    return all;
  });

  const { commit, refName } = describePlace(source);
  const ref = refName && { [source.fullRef?.startsWith('refs/tags/') ? 'tag' : 'branch']: refName };
  const header = {
    message: '',
    meta: { repo: source.url, ...ref, ...(commit && { commit }) },
    packageSha: hash('sha256', offers.map(({ fingerprint }) => fingerprint).join()),
    packageSize: offers.flatMap(({ files }) => files).reduce((sum, { size }) => sum + size, 0),
    createdAt: now,
    checks: [],
  };
  const request = { submitter: asSubmitter(source), onlyNew: true, now };
  let made: SyncedSource['arrived'] = [];
  const { arrived } = await submit(
    db,
    request,
    prepared.map(({ skill }) => skill),
    header,
    (tx, itemIds) => {
      // The source may have been deleted meanwhile.
      requireSource(tx, sourceId);
      made = prepared.flatMap((one, index) => linkItem(tx, sourceId, one, itemIds[index] ?? ''));
      const changedAt = made.some(({ status }) => status === 'pending') ? now : undefined;
      tx.update(sources).set({ progress, changedAt }).where(eq(sources.id, sourceId)).run();
    },
  );
  return { made, arrived };
}

async function prepare(
  db: Database,
  source: SourceRow,
  offer: Offer,
  { read, opener, now }: { read: BlobReader['read']; opener: ContainerOpener; now: number },
): Promise<Prepared> {
  const { changes, skillId = null } = findEntry(db, source.id, offer) ?? {};
  const message = changes?.commits.map(({ subject }) => subject).join('\n') || undefined;
  const folder = { ...folderOfOffer(offer, read), message };
  const currentFiles = (named: Named) =>
    readManifest(db, findNamesake(db, named)?.manifest ?? null);
  const skill = await inspectSkill(folder, currentFiles, opener);
  const merged = await mergeTeamEdits(db, {
    skill,
    folder,
    skillId,
    submitter: asSubmitter(source),
    now,
  });

  const { commit, refName } = describePlace(source);
  const { terms: _terms, ...licence } = offer.licence;
  const upstream = {
    ...{ sourceId: source.id, url: source.url, path: offer.path, ref: refName, commit, licence },
    ...{ link: linkToFolder(source, commit, offer.path), commits: [], commitCount: 0 },
    ...changes,
    mergedVersion: merged?.mergedVersion,
  };
  return { offer, skill, upstream, ...merged };
}

/** Ties an item to its entry, and lists it if it is a new one. An earlier item may stand for the same files. */
function linkItem(
  tx: Transaction,
  sourceId: string,
  { offer, upstream, unmergedManifest }: Prepared,
  itemId: string,
) {
  const item = requireItem(tx, itemId);
  const row = { itemId, upstream, unmergedManifest };
  const isNew = tx.insert(itemUpstreams).values(row).onConflictDoNothing().run().changes > 0;

  const namesake = item.status === 'unchanged' ? findNamesake(tx, item) : undefined;
  const approvedAs = item.result && findNamesake(tx, { kind: item.kind, name: item.result.skill });
  const skillId =
    namesake?.id ?? (approvedAs?.id === item.result?.skillId ? approvedAs?.id : undefined);
  // What the library has already leaves nothing for the next item to tell.
  const settled = skillId && { skillId, changes: null };
  tx.update(sourceEntries)
    .set({ handled: offer.fingerprint, itemId, ...settled })
    .where(isEntry(sourceId, offer))
    .run();
  return isNew ? { id: itemId, kind: item.kind, name: item.name, status: item.status } : [];
}
