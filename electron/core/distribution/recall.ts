import { and, eq, inArray, isNotNull } from 'drizzle-orm';
import type { Recall } from '#shared/distribution/schemas.ts';
import { failure } from '#shared/errors/app-error.ts';
import { recordAudit, type Acting } from '../audit/record.ts';
import { commit, type Context } from '../context.ts';
import type { Database } from '../database/connection.ts';
import { describeSkill } from '../skills/describe.ts';
import { findRelease, rollbackVersionOf, setPublished } from '../skills/publishing.ts';
import { requireLiveSkill, requireVersion } from '../skills/queries.ts';
import { releases, skills, skillVersions as versions } from '../skills/tables.ts';

/** If it is the published one, the skill falls back to the last before it that was published, or to none. */
export function recall(
  context: Context,
  actor: Acting,
  id: string,
  version: number,
  reason: string,
) {
  return commit(context, ['skills', 'audit'], (db, now) => {
    const skill = requireLiveSkill(db, id);
    mark(db, id, version, { recalledAt: now, recallReason: reason });
    recordAudit(db, actor, now, 'skill.recall', skill, { version, reason });
    if (findRelease(db, id, skill.publishedVersion)?.recalledAt) {
      setPublished(db, actor, id, rollbackVersionOf(db, skill), now);
    }
    return describeSkill(db, id);
  });
}

export function liftRecall(context: Context, actor: Acting, id: string, version: number) {
  return commit(context, ['skills', 'audit'], (db, now) => {
    const skill = requireLiveSkill(db, id);
    if (findRelease(db, id, version)?.recalledAt) {
      recordAudit(db, actor, now, 'skill.lift-recall', skill, { version });
    }
    mark(db, id, version, { recalledAt: null, recallReason: null });
    return describeSkill(db, id);
  });
}

/** A restore gives the same files a second number, and a recall is of the files. */
function mark(
  db: Database,
  id: string,
  version: number,
  fields: Partial<typeof releases.$inferSelect>,
) {
  const { name, manifest } = requireVersion(db, id, version);
  if (!findRelease(db, id, version)) throw failure('version_never_published', { name, version });
  const twins = db
    .select({ version: versions.version })
    .from(versions)
    .where(and(eq(versions.skillId, id), eq(versions.manifest, manifest)));
  db.update(releases)
    .set(fields)
    .where(and(eq(releases.skillId, id), inArray(releases.version, twins)))
    .run();
}

/** Whether or not their skills are still served. */
export function recallsOf(db: Database, digests: string[]): Recall[] {
  const { version, manifest: digest } = versions;
  return db
    .select({ name: skills.name, version, digest, reason: releases.recallReason })
    .from(versions)
    .innerJoin(skills, eq(skills.id, versions.skillId))
    .innerJoin(releases, and(eq(releases.skillId, skills.id), eq(releases.version, version)))
    .where(and(inArray(digest, digests), isNotNull(releases.recalledAt)))
    .all()
    .map((row) => ({ ...row, reason: row.reason ?? '' }));
}
