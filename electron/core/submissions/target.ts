import { and, desc, eq, sql } from 'drizzle-orm';
import type { Database } from '../database/connection.ts';
import { findSkillByName, type LatestSkill } from '../skills/queries.ts';
import { skillVersions as versions } from '../skills/tables.ts';
import { itemsOf } from './items.ts';
import { canRename } from './rename.ts';
import type { ItemRow } from './tables.ts';

/** After a rename, the pusher goes on using the old name, which alone would lead to the wrong skill. */
export function findEarlierTarget(db: Database, item: ItemRow): LatestSkill | undefined {
  const [last] = itemsOf(db, item.submitterId, item.name)(['approved']);
  const skill = last?.result ? findSkillByName(db, last.result.skill) : undefined;
  return skill?.id === last?.result?.skillId && skill?.name !== item.name ? skill : undefined;
}

export function findDefaultTarget(db: Database, item: ItemRow): LatestSkill | undefined {
  const earlier = findEarlierTarget(db, item);
  return earlier && canRename(db, item) ? earlier : findSkillByName(db, item.name);
}

/** Undefined if a skill is just as it was last pushed. One that never was has no `base`. */
export function findEdits(db: Database, skill: LatestSkill) {
  const base = db
    .select({
      version: versions.version,
      manifest: sql<string>`ifnull(${versions.pushedManifest}, ${versions.manifest})`,
    })
    .from(versions)
    .where(and(eq(versions.skillId, skill.id), sql`${versions.origin} ->> 'kind' = 'submission'`))
    .orderBy(desc(versions.version))
    .get();
  return base?.manifest === skill.manifest ? undefined : { base };
}
