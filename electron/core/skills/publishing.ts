import { eq } from 'drizzle-orm';
import { recordAudit, type Acting } from '../audit/record.ts';
import type { Database } from '../database/connection.ts';
import { requireSkill } from './queries.ts';
import { skills } from './tables.ts';

/** Points a skill at the version to serve, or at none. Call it inside a transaction. */
export function setPublished(
  db: Database,
  actor: Acting,
  skillId: string,
  version: number | null,
  now: number,
): void {
  const skill = requireSkill(db, skillId);
  const previous = skill.publishedVersion;
  if (previous === version) return;

  db.update(skills)
    .set({ publishedVersion: version, updatedAt: now })
    .where(eq(skills.id, skillId))
    .run();
  if (version === null) {
    recordAudit(db, actor, now, 'skill.unpublish', skill, { version: previous });
  } else {
    recordAudit(db, actor, now, 'skill.publish', skill, { version, previousVersion: previous });
  }
}
