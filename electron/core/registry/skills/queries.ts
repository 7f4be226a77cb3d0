import { and, eq, getTableColumns, isNull, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { oncePerConnection, type Database } from '#core/platform/database/connection.ts';
import { failure } from '#shared/registry/errors.ts';
import type { Named } from '#shared/registry/kinds/kind.ts';
import { releases, skills, skillVersions as versions } from './tables.ts';

/** A skill with its latest version, which is what admins and comparisons go by. */
export type LatestSkill = NonNullable<ReturnType<typeof findNamesake>>;

export const isLatestVersion = and(
  eq(versions.skillId, skills.id),
  eq(versions.version, skills.latestVersion),
);

export const isItsRelease = and(
  eq(releases.skillId, versions.skillId),
  eq(releases.version, versions.version),
);

/** The condition is spelt as the unique index is, so that SQLite uses the index. */
export function hasName(name: string | SQLWrapper): SQL {
  return sql`lower(trim(${skills.name})) = lower(trim(${name}))`;
}

/** A skill in the trash has given up its name. */
export function holdsName(name: SQLWrapper, kind: SQLWrapper) {
  return and(hasName(name), eq(skills.kind, kind), isNull(skills.trashedAt));
}

function selectSkills(db: Database) {
  const { manifest, description, declaredVersion, createdAt: versionCreatedAt } = versions;
  return db
    .select({
      ...getTableColumns(skills),
      manifest,
      description,
      declaredVersion,
      versionCreatedAt,
    })
    .from(skills)
    .innerJoin(versions, isLatestVersion);
}

const skillByName = oncePerConnection((db) =>
  selectSkills(db)
    .where(holdsName(sql.placeholder('name'), sql.placeholder('kind')))
    .prepare(),
);
const skillById = oncePerConnection((db) =>
  selectSkills(db)
    .where(eq(skills.id, sql.placeholder('id')))
    .prepare(),
);

/** Finds the skill or plugin that holds the name of an item, a draft or the like. */
export function findNamesake(db: Database, { kind, name }: Named) {
  return skillByName(db).get({ kind, name });
}

/** A plugin of that name is not found. */
export function findSkillByName(db: Database, name: string) {
  return findNamesake(db, { kind: 'skill', name });
}

/** Returns a skill for reading, even if it is in the trash. */
export function requireSkill(db: Database, id: string): LatestSkill {
  const skill = skillById(db).get({ id });
  if (!skill) throw failure('skill_not_found');
  return skill;
}

/** Returns a skill for changing, and so refuses one in the trash. */
export function requireLiveSkill(db: Database, id: string): LatestSkill {
  const skill = requireSkill(db, id);
  if (skill.trashedAt !== null) throw failure('skill_trashed', { name: skill.name });
  return skill;
}

/** Returns a version of a skill, by default the latest. */
export function requireVersion(db: Database, skillId: string, wanted?: number) {
  const { kind, name, latestVersion } = requireSkill(db, skillId);
  const version = wanted ?? latestVersion;
  const row = db
    .select()
    .from(versions)
    .where(and(eq(versions.skillId, skillId), eq(versions.version, version)))
    .get();
  if (!row) throw failure('version_not_found', { name, version });
  return { ...row, kind, name };
}
