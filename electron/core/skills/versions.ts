import { eq, max } from 'drizzle-orm';
import { failure } from '#shared/errors/app-error.ts';
import type { Database } from '../database/connection.ts';
import { shortId } from '../database/ids.ts';
import { indexSkill } from '../search/indexing.ts';
import { forgetAssessments } from '../submissions/assessments.ts';
import { findSkillByName, requireLiveSkill, requireSkill } from './queries.ts';
import { skills, skillVersions } from './tables.ts';

/** A new skill of this name, or the skill that the caller saw at this version. */
export type Destination = { name: string } | { skillId: string; expectedVersion: number };

type Content = Omit<typeof skillVersions.$inferInsert, 'skillId' | 'version' | 'createdAt'>;

/** The one way that a version comes to be. Call it inside a transaction. */
export function addVersion(db: Database, destination: Destination, content: Content, now: number) {
  const skill =
    'name' in destination ? createSkill(db, destination.name, now) : expectSkill(db, destination);
  const version = skill.latestVersion + 1;
  db.insert(skillVersions)
    .values({ ...content, skillId: skill.id, version, createdAt: now })
    .run();
  db.update(skills)
    .set({ latestVersion: version, updatedAt: now })
    .where(eq(skills.id, skill.id))
    .run();
  forgetAssessments(db, skill.name);
  indexSkill(db, requireSkill(db, skill.id), ['skill_search']);
  return { id: skill.id, name: skill.name, version };
}

function createSkill(db: Database, name: string, now: number) {
  if (findSkillByName(db, name)) throw failure('name_taken', { name });
  const last = db
    .select({ sortOrder: max(skills.sortOrder) })
    .from(skills)
    .get();
  const row = { id: shortId('sk'), name, latestVersion: 0, sortOrder: (last?.sortOrder ?? 0) + 1 };
  return db
    .insert(skills)
    .values({ ...row, createdAt: now, updatedAt: now })
    .returning()
    .get();
}

export function expectSkill(
  db: Database,
  { skillId, expectedVersion: expected }: { skillId: string; expectedVersion: number },
) {
  const skill = requireLiveSkill(db, skillId);
  const { name, latestVersion: actual } = skill;
  if (actual !== expected) throw failure('version_conflict', { name, actual, expected });
  return skill;
}
