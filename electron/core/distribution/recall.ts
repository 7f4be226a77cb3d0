import { and, eq, inArray } from 'drizzle-orm';
import type { ListQuery } from '#shared/api/list.ts';
import type { ListedRecall, Recall } from '#shared/distribution/schemas.ts';
import { failure } from '#shared/errors/app-error.ts';
import { recordAudit, type Acting } from '../audit/record.ts';
import { commit, type Context } from '../context.ts';
import type { Database } from '../database/connection.ts';
import { pageOfRows } from '../database/paging.ts';
import { describeSkill } from '../skills/describe.ts';
import { fallBack, findRelease, PUBLISHING_TOPICS } from '../skills/publishing.ts';
import { requireSkill, requireVersion } from '../skills/queries.ts';
import { recalls, skills, skillVersions as versions } from '../skills/tables.ts';
import { findRecall } from '../skills/withdrawn.ts';
import { forgetAssessments } from '../submissions/assessments.ts';
import { forgetOrphanHoldings, machinesHolding } from './holdings.ts';
import { holdings } from './tables.ts';

/** Each skill that has these files published, in the trash or not, falls back to an earlier version or to none. */
export function recall(
  context: Context,
  actor: Acting,
  skillId: string,
  version: number,
  reason: string,
) {
  return commit(context, PUBLISHING_TOPICS, (db, now) => {
    const { name, manifest: digest } = requireVersion(db, skillId, version);
    if (!findRelease(db, skillId, version)) {
      throw failure('version_never_published', { name, version });
    }
    const row = { digest, skillId, name, version, reason, recalledAt: now };
    db.insert(recalls).values(row).onConflictDoUpdate({ target: recalls.digest, set: row }).run();
    recordAudit(db, actor, now, 'skill.recall', { id: skillId, name }, { version, reason });
    for (const { id } of skillsPublishing(db, digest)) {
      fallBack(db, actor, requireSkill(db, id), now);
    }
    forgetAssessments(db, name);
    return describeSkill(db, skillId);
  });
}

function skillsPublishing(db: Database, digest: string) {
  const isPublished = eq(skills.publishedVersion, versions.version);
  return db
    .select({ id: skills.id })
    .from(versions)
    .innerJoin(skills, and(eq(skills.id, versions.skillId), isPublished))
    .where(eq(versions.manifest, digest))
    .all();
}

export function liftRecall(context: Context, actor: Acting, skillId: string, version: number) {
  return commit(context, PUBLISHING_TOPICS, (db, now) => {
    const { name, manifest: digest } = requireVersion(db, skillId, version);
    if (findRecall(db, digest)) lift(db, actor, { skillId, name, version, digest }, now);
    return describeSkill(db, skillId);
  });
}

/** The only way to a recall whose skill is gone. */
export function liftRecallByDigest(context: Context, actor: Acting, digest: string) {
  return commit(context, PUBLISHING_TOPICS, (db, now) => {
    const found = findRecall(db, digest);
    if (!found) throw failure('recall_not_found');
    lift(db, actor, found, now);
  });
}

function lift(
  db: Database,
  actor: Acting,
  { skillId, name, version, digest }: Omit<Recall, 'reason'> & { skillId: string },
  now: number,
): void {
  db.delete(recalls).where(eq(recalls.digest, digest)).run();
  forgetOrphanHoldings(db, [digest]);
  forgetAssessments(db, name);
  recordAudit(db, actor, now, 'skill.lift-recall', { id: skillId, name }, { version });
}

export function listRecalls({ db }: Context, query: ListQuery) {
  return pageOfRows(db, recalls, { by: recalls.recalledAt, query }, (row): ListedRecall => {
    const skill = db.select().from(skills).where(eq(skills.id, row.skillId)).get();
    return {
      ...row,
      skillId: skill?.id ?? null,
      machines: machinesHolding(db, eq(holdings.digest, row.digest)),
    };
  });
}

/** One for each of these digests that is recalled, even if its skill was deleted for good. */
export function recallsOf(db: Database, digests: string[]): Recall[] {
  const { name, version, digest, reason } = recalls;
  return db
    .select({ name, version, digest, reason })
    .from(recalls)
    .where(inArray(digest, digests))
    .all();
}
