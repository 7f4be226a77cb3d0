import { isOwner } from '#core/identity/accounts/queries.ts';
import type { Acting } from '#core/platform/audit/record.ts';
import { parseRef } from '#shared/registry/sources/address.ts';
import { failure } from '#shared/registry/sources/errors.ts';
import { defaultNameOf } from '#shared/registry/sources/links.ts';
import type { PreviewRequest, SourcePreview } from '#shared/registry/sources/schemas.ts';
import type { Context } from '../context.ts';
import { findNamesake } from '../skills/queries.ts';
import { sweepCache } from './cache.ts';
import type { Offer } from './contents.ts';
import { describePlace } from './describe.ts';
import { branchesOf, tagsOf } from './git/refs.ts';
import { readHead, withFetched } from './head.ts';
import { assertTrusted, locate, type Located } from './locate.ts';
import { findSameSources, requireSource } from './queries.ts';
import { remoteOf } from './remote.ts';
import type { Snapshot } from './snapshot.ts';
import { inBatches } from './sync.ts';

type Report = SourcePreview['entries'][number]['report'];

const MAX_REFS = 200;

/** Says what an address holds. The download is kept for a while, so following it costs no second one. */
export async function preview(
  context: Context,
  actor: Acting,
  request: PreviewRequest,
): Promise<SourcePreview> {
  const { db, workers, syncs } = context;
  await sweepCache(context);
  const { remote, head, ref, path, include } = await locateFor(context, actor, request);
  const place = { type: head.type, url: remote.url, ref, path, plugins: request.plugins ?? true };

  return withFetched(
    context,
    remote,
    { head, since: null, signal: syncs.signal },
    async (fetched) => {
      const { snapshot } = fetched;
      const { offers, notices } = await workers.readers.run('listOffers', {
        source: { ...place, include },
        snapshot,
      });
      if (offers.length === 0) throw failure('source_empty', { place: defaultNameOf(place, path) });
      const names = request.cardsFor && new Set(request.cardsFor);
      const reports = await reportOn(
        context,
        snapshot,
        offers.filter(({ name }) => names?.has(name) ?? true),
      );
      return {
        ...place,
        ...describePlace({ ...place, ...fetched }),
        name: defaultNameOf(place, path),
        include,
        notices,
        followedBy: findSameSources(db, { ...place, fullRef: fetched.fullRef }).map(({ id }) => id),
        branches: head.type === 'git' ? branchesOf(head.refs).slice(0, MAX_REFS) : [],
        tags: head.type === 'git' ? tagsOf(head.refs).slice(0, MAX_REFS) : [],
        entries: offers.map((offer) => ({
          ...offer,
          fileCount: offer.files.length,
          size: offer.files.reduce((sum, { size }) => sum + size, 0),
          inLibrary: findNamesake(db, offer) !== undefined,
          report: reports.get(offer) ?? null,
        })),
      };
    },
  );
}

/** A source's token goes only to that source's own address. */
async function locateFor(
  context: Context,
  actor: Acting,
  request: PreviewRequest,
): Promise<Located> {
  const asOwner = isOwner(context.db, actor);
  const source = request.sourceId ? requireSource(context.db, request.sourceId) : undefined;
  if (source?.url !== request.url) {
    return locate(context, request, { isOwner: asOwner, usesHost: asOwner });
  }

  const remote = { ...remoteOf(context, source), usesHost: asOwner && source.usesHost };
  assertTrusted({ url: remote.url }, { isOwner: asOwner, usesHost: remote.usesHost });
  const ref = request.ref === undefined ? source.ref : parseRef(request.ref);
  const head = await readHead(context, { ...source, ref }, remote, context.syncs.signal);
  return { remote, head, ref, path: source.path, include: source.include };
}

async function reportOn({ workers, syncs }: Context, snapshot: Snapshot, all: Offer[]) {
  const reports = new Map<Offer, Report>();
  for (const offers of inBatches(all)) {
    while (offers.length > 0) {
      syncs.signal.throwIfAborted();
      const made = await workers.readers.run('reportOnOffers', { snapshot, offers });
      for (const [index, offer] of offers.splice(0, made.length).entries()) {
        reports.set(offer, made[index] ?? null);
      }
    }
  }
  return reports;
}
