import { eq } from 'drizzle-orm';
import { failure } from '#shared/errors/app-error.ts';
import { recordAudit, type Acting } from '../audit/record.ts';
import type { Database } from '../database/connection.ts';
import { forgetOrphanHoldings } from '../distribution/holdings.ts';
import { acceptances } from '../findings/tables.ts';
import { unindexSkill } from '../search/indexing.ts';
import { findSkillByName, requireSkill } from '../skills/queries.ts';
import { skills, skillVersions } from '../skills/tables.ts';
import { forgetAssessments } from '../submissions/assessments.ts';
import { forgetCases } from '../triggers/cases.ts';

// Call these inside a transaction. Each returns whether it changed anything.

/** All else about the skill stays as it is, so that putting it back undoes this. */
export function trashSkill(db: Database, actor: Acting, id: string, now: number): boolean {
  const skill = requireSkill(db, id);
  if (skill.trashedAt !== null) return false;
  db.update(skills).set({ trashedAt: now }).where(eq(skills.id, id)).run();
  forgetAssessments(db);
  recordAudit(db, actor, now, 'skill.trash', skill);
  return true;
}

export function untrashSkill(db: Database, actor: Acting, id: string, now: number): boolean {
  const skill = requireSkill(db, id);
  if (skill.trashedAt === null) return false;
  if (findSkillByName(db, skill.name)) throw failure('trashed_name_taken', { name: skill.name });
  db.update(skills).set({ trashedAt: null }).where(eq(skills.id, id)).run();
  forgetAssessments(db);
  recordAudit(db, actor, now, 'skill.untrash', skill);
  return true;
}

/** Its versions, tags and drafts go with it, and their files at the next sweep. Its recalls stay. */
export function purgeSkill(db: Database, actor: Acting, id: string, now: number): boolean {
  const skill = requireSkill(db, id);
  if (skill.trashedAt === null) throw failure('skill_not_trashed', { name: skill.name });
  const versions = db.select().from(skillVersions).where(eq(skillVersions.skillId, id)).all();
  db.delete(skills).where(eq(skills.id, id)).run();
  forgetOrphanHoldings(
    db,
    versions.map(({ manifest }) => manifest),
  );
  unindexSkill(db, skill);
  // A later skill of this name is another skill.
  if (!findSkillByName(db, skill.name)) {
    db.delete(acceptances).where(eq(acceptances.skill, skill.name)).run();
    forgetAssessments(db, skill.name);
    forgetCases(db, skill.name);
  }
  recordAudit(db, actor, now, 'skill.purge', skill, { version: skill.latestVersion });
  return true;
}
