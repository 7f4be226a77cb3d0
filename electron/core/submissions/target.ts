import { and, desc, eq, sql, type SQL } from 'drizzle-orm';
import { readBasedOn } from '#shared/submissions/based-on.ts';
import type { Database } from '../database/connection.ts';
import { findSkillByName, type LatestSkill } from '../skills/queries.ts';
import { skillVersions as versions } from '../skills/tables.ts';
import { itemsOf } from './items.ts';
import { canRename } from './rename.ts';
import { submissions, type ItemRow } from './tables.ts';

/** A version's files before any merge. */
const AS_PUSHED = sql<string>`ifnull(${versions.pushedManifest}, ${versions.manifest})`;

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

/**
 * What a skill holds that an item was made without, and the `base` that both came from. Undefined if
 * there is nothing. A skill that was never pushed has no base.
 */
export function findEdits(db: Database, item: ItemRow, skill: LatestSkill) {
  const copied = findCopiedVersion(db, item, skill);
  if (copied && copied.manifest !== skill.manifest) {
    return { base: copied, olderCopy: true as const };
  }

  const isPush = sql`${versions.origin} ->> 'kind' = 'submission'`;
  const base = findLast(db, skill, isPush, AS_PUSHED);
  return base?.manifest === skill.manifest ? undefined : { base, olderCopy: undefined };
}

/** The installed version that the pusher edited, or their own later push from that copy. */
function findCopiedVersion(db: Database, item: ItemRow, skill: LatestSkill) {
  const { meta = {} } =
    db
      .select({ meta: submissions.meta })
      .from(submissions)
      .where(eq(submissions.id, item.submissionId))
      .get() ?? {};
  const installed = item.name === skill.name ? readBasedOn(meta, item.name) : undefined;
  if (installed === undefined) return undefined;

  const [last] = itemsOf(db, item.submitterId, item.name)(['approved']);
  const pushed = last?.result?.skillId === skill.id ? last.result.version : 0;
  return pushed > installed
    ? findLast(db, skill, eq(versions.version, pushed), AS_PUSHED)
    : findLast(db, skill, eq(versions.version, installed), sql<string>`${versions.manifest}`);
}

function findLast(db: Database, skill: LatestSkill, where: SQL, manifest: SQL<string>) {
  return db
    .select({ version: versions.version, manifest })
    .from(versions)
    .where(and(eq(versions.skillId, skill.id), where))
    .orderBy(desc(versions.version))
    .get();
}
