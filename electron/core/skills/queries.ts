import { and, eq, getTableColumns, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { failure } from '#shared/errors/app-error.ts';
import { oncePerConnection, type Database } from '../database/connection.ts';
import { skills, skillVersions as versions } from './tables.ts';

/** A skill with its latest version, which is what admins and comparisons go by. */
export type LatestSkill = NonNullable<ReturnType<typeof findSkillByName>>;

export const isLatestVersion = and(
  eq(versions.skillId, skills.id),
  eq(versions.version, skills.latestVersion),
);

/** Spelt as the unique index is, so that it is used. */
export function hasName(name: string | SQLWrapper): SQL {
  return sql`lower(trim(${skills.name})) = lower(trim(${name}))`;
}

export function selectSkills(db: Database) {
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
    .where(hasName(sql.placeholder('name')))
    .prepare(),
);

export function findSkillByName(db: Database, name: string) {
  return skillByName(db).get({ name });
}

export function requireSkill(db: Database, id: string): LatestSkill {
  const skill = selectSkills(db).where(eq(skills.id, id)).get();
  if (!skill) throw failure('skill_not_found');
  return skill;
}

/** The latest by default. */
export function requireVersion(db: Database, skillId: string, wanted?: number) {
  const { name, latestVersion } = requireSkill(db, skillId);
  const version = wanted ?? latestVersion;
  const row = db
    .select()
    .from(versions)
    .where(and(eq(versions.skillId, skillId), eq(versions.version, version)))
    .get();
  if (!row) throw failure('version_not_found', { name, version });
  return { ...row, name };
}
