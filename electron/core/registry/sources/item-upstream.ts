import { eq, sql } from 'drizzle-orm';
import { oncePerConnection, type Database } from '#core/platform/database/connection.ts';
import { itemUpstreams } from './tables.ts';

const upstreamByItem = oncePerConnection((db) =>
  db
    .select()
    .from(itemUpstreams)
    .where(eq(itemUpstreams.itemId, sql.placeholder('itemId')))
    .prepare(),
);

/** Says where in a source an item came from, if it came from one. */
export function findUpstream(db: Database, itemId: string) {
  return upstreamByItem(db).get({ itemId });
}
