import { and, eq, isNull, sql } from 'drizzle-orm';
import { oncePerConnection, type Database } from '#core/platform/database/connection.ts';
import {
  checkOverlap,
  comparableOf,
  type ComparableSkill,
} from '#shared/registry/checks/overlap.ts';
import type { PrintedFinding } from '#shared/registry/findings/schemas.ts';
import type { InnerSkill } from '#shared/registry/kinds/readers.ts';
import { isLatestVersion } from '../skills/queries.ts';
import { skills, skillVersions } from '../skills/tables.ts';
import { withFingerprints } from './fingerprint.ts';

export type FindOverlaps = (scan: { skills: InnerSkill[] }) => PrintedFinding[];

/** The registry's skills as they were last read, by manifest. */
const lastReadOf = oncePerConnection(() => ({
  state: '',
  comparables: new Map<string, ComparableSkill>(),
}));

/**
 * Returns a function that compares a skill, or those in a plugin, with the registry's skills, which
 * are read again only if they changed. Only a worker calls it.
 */
export function overlapFinder(db: Database): FindOverlaps {
  const lastRead = lastReadOf(db);
  const { state } = db.get<{ state: string }>(
    sql`select ifnull(group_concat(id || latest_version), '') as state from skills not indexed where trashed_at is null`,
  );
  if (state !== lastRead.state) {
    const known = lastRead.comparables;
    const entries = readSkills(db).map(
      (row) => [row.manifest, known.get(row.manifest) ?? comparableOf(row)] as const,
    );
    Object.assign(lastRead, { state, comparables: new Map(entries) });
  }
  const knownSkills = [...lastRead.comparables.values()];
  const overlapsOf = (skill: InnerSkill) => checkOverlap(comparableOf(skill), knownSkills, skill);
  return ({ skills: given }) => withFingerprints(given.flatMap(overlapsOf), []);
}

function readSkills(db: Database) {
  const { manifest, description } = skillVersions;
  return db
    .select({ name: skills.name, manifest, description })
    .from(skills)
    .innerJoin(skillVersions, isLatestVersion)
    .where(and(isNull(skills.trashedAt), eq(skills.kind, 'skill')))
    .orderBy(skills.serial)
    .all();
}
