import { isNull } from 'drizzle-orm';
import { checkOverlap, likenessOf, type Likeness } from '#shared/checks/overlap.ts';
import type { PrintedFinding } from '#shared/findings/schemas.ts';
import type { SkillMetadata } from '#shared/skill-md/parse.ts';
import { oncePerConnection, type Database } from '../database/connection.ts';
import { isLatestVersion } from '../skills/queries.ts';
import { skills, skillVersions } from '../skills/tables.ts';
import { withFingerprints } from './fingerprint.ts';

export type FindOverlaps = (skill: SkillMetadata) => PrintedFinding[];

/** By manifest, for the skills that the library held when it was last read. */
const lastReadOf = oncePerConnection(() => ({ likenesses: new Map<string, Likeness>() }));

/** Reads the library once, to compare any number of skills with it. For a worker. */
export function overlapFinder(db: Database): FindOverlaps {
  const { manifest, description } = skillVersions;
  const rows = db
    .select({ name: skills.name, manifest, description })
    .from(skills)
    .innerJoin(skillVersions, isLatestVersion)
    .where(isNull(skills.trashedAt))
    .orderBy(skills.serial)
    .all();
  const lastRead = lastReadOf(db);
  lastRead.likenesses = new Map(
    rows.map((row) => [row.manifest, lastRead.likenesses.get(row.manifest) ?? likenessOf(row)]),
  );
  const library = [...lastRead.likenesses.values()];
  return (skill) => withFingerprints(checkOverlap(likenessOf(skill), library, skill), []);
}
