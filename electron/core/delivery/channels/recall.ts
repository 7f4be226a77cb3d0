import { eq, inArray } from 'drizzle-orm';
import type { Database } from '#core/platform/database/connection.ts';
import { pageOfRows } from '#core/platform/database/paging.ts';
import { recalls, skills } from '#core/registry/skills/tables.ts';
import type { ListedRecall, Recall } from '#shared/delivery/channels/schemas.ts';
import type { ListQuery } from '#shared/platform/api/list.ts';
import type { Context } from '../context.ts';
import { machinesWithInstall } from './reported-installs.ts';
import { reportedInstalls } from './tables.ts';

export function listRecalls({ db }: Context, query: ListQuery) {
  return pageOfRows(db, recalls, { by: recalls.recalledAt, query }, (row): ListedRecall => {
    const skill = db.select().from(skills).where(eq(skills.id, row.skillId)).get();
    return {
      ...row,
      skillId: skill?.id ?? null,
      machines: machinesWithInstall(db, eq(reportedInstalls.digest, row.digest)),
    };
  });
}

/** Returns the recall of each of these digests that has one, even if its skill was deleted for good. */
export function recallsOf(db: Database, digests: string[]): Recall[] {
  const { name, version, digest, reason } = recalls;
  return db
    .select({ name, version, digest, reason })
    .from(recalls)
    .where(inArray(digest, digests))
    .all();
}
