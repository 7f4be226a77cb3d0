import { and, eq, getTableColumns, inArray, isNull, type SQL } from 'drizzle-orm';
import type { CatalogQuery } from '#shared/catalog/routes.ts';
import { failure } from '#shared/errors/app-error.ts';
import type { Database } from '../database/connection.ts';
import { findSkills } from '../skills/list.ts';
import { skills, skillVersions as versions } from '../skills/tables.ts';
import { tagsOf } from '../skills/tags.ts';

export function listPublished(db: Database, given: CatalogQuery) {
  const sort_by = given.sort_by ?? (given.q ? 'relevance' : 'sort_order');
  const query = { ...given, sort_by, published: true, enabled: true, trashed: false };
  return findSkills(db, 'catalog_search', query, (_db, serials) =>
    selectPublished(db, inArray(skills.serial, serials)).sort(
      (a, b) => serials.indexOf(a.serial) - serials.indexOf(b.serial),
    ),
  );
}

export function findPublished(db: Database, id: string) {
  return selectPublished(db, eq(skills.id, id)).at(0);
}

export function requirePublished(db: Database, id: string) {
  const skill = findPublished(db, id);
  if (!skill) throw failure('skill_not_found');
  return skill;
}

/** The one place that says what a member may see. */
function selectPublished(db: Database, where: SQL) {
  const { version, manifest, description, declaredVersion, createdAt: updatedAt } = versions;
  return db
    .select({
      ...getTableColumns(skills),
      version,
      manifest,
      description,
      declaredVersion,
      updatedAt,
    })
    .from(skills)
    .innerJoin(versions, and(eq(versions.skillId, skills.id), eq(version, skills.publishedVersion)))
    .where(and(where, eq(skills.enabled, true), isNull(skills.trashedAt)))
    .all()
    .map((skill) => ({ ...skill, tags: tagsOf(db, skill) }));
}
