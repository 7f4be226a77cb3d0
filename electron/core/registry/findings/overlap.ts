import { isNull, sql } from 'drizzle-orm';
import { oncePerConnection, type Database } from '#core/platform/database/connection.ts';
import { checkOverlap, likenessOf, type Likeness } from '#shared/registry/checks/overlap.ts';
import type { PrintedFinding } from '#shared/registry/findings/schemas.ts';
import type { SkillMetadata } from '#shared/registry/skill-md/parse.ts';
import { isLatestVersion } from '../skills/queries.ts';
import { skills, skillVersions } from '../skills/tables.ts';
import { withFingerprints } from './fingerprint.ts';

export type FindOverlaps = (skill: SkillMetadata) => PrintedFinding[];

/** The skills that the library held when it was last read, by manifest. */
const lastReadOf = oncePerConnection(() => ({
  state: '',
  likenesses: new Map<string, Likeness>(),
}));

/** Reads the library if it has changed, to compare any number of skills with it. For a worker. */
export function overlapFinder(db: Database): FindOverlaps {
  const lastRead = lastReadOf(db);
  const { state } = db.get<{ state: string }>(
    sql`select ifnull(group_concat(id || latest_version), '') as state from skills not indexed where trashed_at is null`,
  );
  if (state !== lastRead.state) {
    const known = lastRead.likenesses;
    const entries = readLibrary(db).map(
      (row) => [row.manifest, known.get(row.manifest) ?? likenessOf(row)] as const,
    );
    Object.assign(lastRead, { state, likenesses: new Map(entries) });
  }
  const library = [...lastRead.likenesses.values()];
  return (skill) => withFingerprints(checkOverlap(likenessOf(skill), library, skill), []);
}

function readLibrary(db: Database) {
  const { manifest, description } = skillVersions;
  return db
    .select({ name: skills.name, manifest, description })
    .from(skills)
    .innerJoin(skillVersions, isLatestVersion)
    .where(isNull(skills.trashedAt))
    .orderBy(skills.serial)
    .all();
}
