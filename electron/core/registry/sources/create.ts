import { isOwner } from '#core/identity/accounts/queries.ts';
import { actorOf, namesOf, recordAudit, type Acting } from '#core/platform/audit/record.ts';
import { commit } from '#core/platform/commit.ts';
import type { Database } from '#core/platform/database/connection.ts';
import { shortId } from '#core/platform/database/ids.ts';
import { MASK } from '#shared/platform/api/mask.ts';
import { failure } from '#shared/registry/sources/errors.ts';
import { DEFAULT_INTERVAL_HOURS } from '#shared/registry/sources/limits.ts';
import { defaultNameOf } from '#shared/registry/sources/links.ts';
import type { NewSource, SyncedSource } from '#shared/registry/sources/schemas.ts';
import type { Context } from '../context.ts';
import { locate, type Located } from './locate.ts';
import { findSameSources } from './queries.ts';
import { answerRequest, requireOpenRequest } from './requests.ts';
import type { Scan } from './scan.ts';
import { schedule } from './schedule.ts';
import { describeSynced, notingOutcome, readSource } from './sync.ts';
import { sources, type SourceRow } from './tables.ts';

/** Marks a source as having work left, so that a sync which is cut short is taken up again. */
export const STARTED = { done: 0, total: 0 };

/** Follows an address. Nothing is stored unless it can be read and holds what was asked for. */
export async function create(
  context: Context,
  actor: Acting,
  fields: NewSource,
): Promise<SyncedSource> {
  const { db, syncs } = context;
  const { requestId, skip } = fields;
  if (requestId) requireOpenRequest(db, requestId);
  const asOwner = isOwner(db, actor);
  const located = await locate(context, fields, { isOwner: asOwner, usesHost: asOwner });
  const source = newRow(context, actor, fields, located);
  const fullRef = located.head.type === 'git' ? located.head.tip.fullRef : null;
  assertNotFollowed(db, { ...source, fullRef });

  const save = (scan: Scan) =>
    commit(context, (tx, now) => {
      if (scan.offers.length === 0) {
        throw failure('source_empty', { place: defaultNameOf(source, source.path) });
      }
      assertAllFound(scan, scan.missing, skip);
      assertNotFollowed(tx, { ...source, fullRef });
      tx.insert(sources)
        .values({ ...source, createdAt: now })
        .run();
      schedule(tx, source, now);
      const granted = { status: 'granted', sourceId: source.id } as const;
      const request = requestId ? answerRequest(tx, requestId, granted) : undefined;
      recordAudit(tx, actor, now, 'source.create', source, {
        submitter: request?.requester.name,
        address: source.url,
        path: source.path || undefined,
        ref: source.ref ?? undefined,
        include: source.include ?? undefined,
        skip,
        token: source.sealedToken ? MASK : undefined,
      });
    });
  const { signal } = syncs;
  return syncs.inTurn(source.id, async () => {
    const reading = { ...located, source, signal, save, skip, hasTicked: true };
    const outcome = await notingOutcome(context, source.id, signal, () =>
      readSource(context, reading),
    );
    return describeSynced(context, source.id, outcome);
  });
}

function newRow({ vault }: Context, actor: Acting, fields: NewSource, located: Located): SourceRow {
  const { remote, head, ref, path } = located;
  const place = { type: head.type, url: remote.url };
  return {
    ...place,
    ref,
    path,
    id: shortId('src'),
    name: fields.name ?? defaultNameOf(place, path),
    include: fields.include === undefined ? located.include : tidyInclude(fields.include),
    plugins: fields.plugins ?? true,
    sealedToken: remote.token ? vault.seal(remote.token) : null,
    usesHost: remote.usesHost,
    enabled: true,
    intervalHours: fields.intervalHours ?? DEFAULT_INTERVAL_HOURS,
    revision: null,
    fullRef: null,
    progress: STARTED,
    notices: [],
    error: null,
    checkedAt: null,
    changedAt: null,
    createdBy: actorOf(actor),
    createdAt: 0,
  };
}

export function tidyInclude(include: string[] | null): string[] | null {
  return include && [...new Set(include.map((one) => one.replace(/^\.?\/|\/$/g, '')))];
}

/** Two sources may read the same place, as long as they take different things from it. */
function assertNotFollowed(db: Database, source: SourceRow): void {
  const overlaps = ({ include }: SourceRow) =>
    !include || !source.include || include.some((name) => source.include?.includes(name));
  const other = findSameSources(db, source).find(overlaps);
  if (other) throw failure.of('source_exists', { name: other.name, id: other.id });
}

/** A misspelt name would otherwise be followed for ever, and bring nothing. */
export function assertAllFound({ offers }: Scan, missing: string[], named: string[] = []): void {
  const known = new Set(offers.map(({ name }) => name));
  const unknown = [...missing, ...named.filter((name) => !known.has(name))];
  if (unknown.length > 0) {
    throw failure('source_name_unknown', { names: unknown.join(', '), known: namesOf(offers) });
  }
}
