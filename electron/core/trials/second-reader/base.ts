import { and, eq, exists, or, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/sqlite-core';
import type { Database } from '#core/platform/database/connection.ts';
import { baselineOf } from '#core/registry/skills/baseline.ts';
import { requireLiveSkill } from '#core/registry/skills/queries.ts';
import { items, type ItemRow } from '#core/registry/submissions/tables.ts';
import { findDefaultTarget } from '#core/registry/submissions/target.ts';
import { readings } from './tables.ts';

/** Finds what members get now in place of a pending item, unless that is nothing or the same. */
export function baseOf(db: Database, item: ItemRow, target: string | undefined) {
  if (item.status !== 'pending' || target === '') return undefined;
  const skill = target ? requireLiveSkill(db, target) : findDefaultTarget(db, item);
  const digest = skill && baselineOf(db, skill).published;
  return digest && digest !== item.manifest
    ? { digest, version: skill.publishedVersion }
    : undefined;
}

/** Lists the pending items that have a reading and may update the skill of this name, or any skill. */
export function listReadItemsFor(db: Database, skillName?: string) {
  const isRead = exists(db.select().from(readings).where(eq(readings.digest, items.manifest)));
  return db
    .select({ id: items.id, manifest: items.manifest })
    .from(items)
    .where(
      and(eq(items.status, 'pending'), skillName ? mayUpdate(db, skillName) : undefined, isRead),
    )
    .all();
}

/** An item that was once approved under another name goes to that skill again. */
function mayUpdate(db: Database, skillName: string) {
  const earlier = alias(items, 'earlier');
  const wasRenamed = and(
    eq(earlier.submitterId, items.submitterId),
    eq(earlier.status, 'approved'),
    eq(earlier.name, items.name),
    sql`${earlier.result} ->> 'skill' = ${skillName}`,
  );
  return or(eq(items.name, skillName), exists(db.select().from(earlier).where(wasRenamed)));
}
