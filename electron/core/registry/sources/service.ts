import { eq } from 'drizzle-orm';
import { isOwner } from '#core/identity/accounts/queries.ts';
import { recordAudit, type Acting } from '#core/platform/audit/record.ts';
import { commit } from '#core/platform/commit.ts';
import { containing, pageOfRows } from '#core/platform/database/paging.ts';
import type { DecisionQuery, SourceQuery } from '#shared/registry/sources/schemas.ts';
import type { Context } from '../context.ts';
import { clearScratchFolder, sweepCache } from './cache.ts';
import { create } from './create.ts';
import { decide, listDecisions } from './decisions.ts';
import { describeEntries, describeSource } from './describe.ts';
import { assertTrusted } from './locate.ts';
import { preview } from './preview.ts';
import { requireSource } from './queries.ts';
import { resumeSyncs, unschedule } from './schedule.ts';
import { syncSource } from './sync.ts';
import { sources } from './tables.ts';
import { update } from './update.ts';
import { withdrawItems } from './withdraw.ts';

export const sourceOperations = {
  list,
  preview,
  create,
  get,
  entries,
  update,
  sync,
  remove,
  decisions,
  decide,
};

const SORT_COLUMNS = { name: sources.name, created_at: sources.createdAt };

function list({ db }: Context, query: SourceQuery) {
  const where = containing(query.q, sources.name, sources.url);
  return pageOfRows(db, sources, { where, by: SORT_COLUMNS[query.sort_by], query }, (row) =>
    describeSource(db, row),
  );
}

function get({ db }: Context, id: string) {
  return describeSource(db, requireSource(db, id));
}

function entries({ db }: Context, id: string) {
  return { data: describeEntries(db, requireSource(db, id)) };
}

function decisions({ db }: Context, query: DecisionQuery) {
  return { data: listDecisions(db, query) };
}

/** An admin may check the owner's https source, which reads no more than the daily job would. */
function sync(context: Context, actor: Acting, id: string) {
  const { url } = requireSource(context.db, id);
  const asOwner = isOwner(context.db, actor);
  assertTrusted({ url }, { isOwner: asOwner, usesHost: asOwner });
  return syncSource(context, id);
}

async function remove(context: Context, actor: Acting, id: string): Promise<void> {
  await commit(context, (tx, now) => {
    const source = requireSource(tx, id);
    withdrawItems(tx, actor, id, now);
    tx.delete(sources).where(eq(sources.id, id)).run();
    unschedule(tx, id);
    recordAudit(tx, actor, now, 'source.delete', source, { address: source.url });
  });
  await sweepCache(context, 0);
}

/** Cleans up after the last process, and takes up what it left unfinished. */
export async function startSources(context: Context): Promise<void> {
  await clearScratchFolder(context);
  await sweepCache(context);
  await commit(context, resumeSyncs);
}
