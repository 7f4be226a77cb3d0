import { and, eq, gt, gte, lt, lte, sql } from 'drizzle-orm';
import { failure } from '#shared/errors/app-error.ts';
import type { CatalogChanges, Place } from '#shared/library/schemas.ts';
import { LIBRARY_LIMITS } from '#shared/limits.ts';
import { changedFields } from '../audit/changes.ts';
import { recordAudit, type Acting } from '../audit/record.ts';
import type { Database } from '../database/connection.ts';
import { indexSkill } from '../search/indexing.ts';
import { requireLiveSkill } from '../skills/queries.ts';
import { skills } from '../skills/tables.ts';
import { replaceTags, tagsOf } from '../skills/tags.ts';

// Call these inside a transaction. Each returns whether it changed anything.

export function changeCatalogFields(
  db: Database,
  actor: Acting,
  id: string,
  wanted: CatalogChanges,
  now: number,
): boolean {
  const skill = requireLiveSkill(db, id);
  const changes = changedFields({ ...skill, tags: tagsOf(db, skill) }, wanted);
  if (!changes) return false;

  const { tags, ...columns } = changes;
  if (tags && tags.length > LIBRARY_LIMITS.tagsPerSkill) {
    throw failure('too_many_tags', { name: skill.name, limit: LIBRARY_LIMITS.tagsPerSkill });
  }
  db.update(skills)
    .set({ ...columns, updatedAt: now })
    .where(eq(skills.id, id))
    .run();
  if (tags) replaceTags(db, skill, tags);
  indexSkill(db, { ...skill, ...columns });
  recordAudit(db, actor, now, 'skill.update', skill, changes);
  return true;
}

/** The skills between its old place and its new one each move up or down by one. */
export function moveSkill(db: Database, actor: Acting, id: string, place: Place, now: number) {
  const skill = requireLiveSkill(db, id);
  const side = 'before' in place ? 'before' : 'after';
  const anchor = requireLiveSkill(db, 'before' in place ? place.before : place.after);
  const from = skill.sortOrder;
  const gap = anchor.sortOrder + (side === 'before' ? -0.5 : 0.5);
  const to = gap < from ? Math.ceil(gap) : Math.floor(gap);
  if (to === from) return false;

  const { sortOrder } = skills;
  const passed =
    to < from
      ? and(gte(sortOrder, to), lt(sortOrder, from))
      : and(gt(sortOrder, from), lte(sortOrder, to));
  db.update(skills)
    .set({ sortOrder: sql`${sortOrder} + ${Math.sign(from - to)}` })
    .where(passed)
    .run();
  db.update(skills).set({ sortOrder: to }).where(eq(skills.id, id)).run();
  recordAudit(db, actor, now, 'skill.move', skill, { [side]: anchor.name });
  return true;
}
