import { eq } from 'drizzle-orm';
import type { Place } from '#shared/catalog/entries.ts';
import { failure } from '#shared/errors/app-error.ts';
import type { CatalogChanges } from '#shared/library/schemas.ts';
import { LIBRARY_LIMITS } from '#shared/limits.ts';
import { changedFields } from '../audit/changes.ts';
import { recordAudit, type Acting } from '../audit/record.ts';
import { moveEntry } from '../catalog/order.ts';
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

export function moveSkill(db: Database, actor: Acting, id: string, place: Place, now: number) {
  const skill = requireLiveSkill(db, id);
  const moved = moveEntry(db, skills, skill, place, (other) => requireLiveSkill(db, other));
  if (moved) recordAudit(db, actor, now, 'skill.move', skill, moved);
  return moved !== undefined;
}
