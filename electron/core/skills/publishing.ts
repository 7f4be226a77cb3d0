import { and, eq, gt, isNull, lt, lte, max, not, type SQL } from 'drizzle-orm';
import { failure } from '#shared/errors/app-error.ts';
import type { Topic } from '#shared/events/routes.ts';
import type { Skill } from '#shared/skills/schemas.ts';
import { actorOf, recordAudit, type Acting } from '../audit/record.ts';
import { scheduleUpdate } from '../computer/settings.ts';
import type { Database } from '../database/connection.ts';
import { indexSkill } from '../search/indexing.ts';
import { forgetAssessments } from '../submissions/assessments.ts';
import { notifyWebhooks } from '../webhooks/notify.ts';
import { isItsRelease, requireLiveSkill, requireVersion, type LatestSkill } from './queries.ts';
import { releases, skills, skillVersions } from './tables.ts';
import { findRecall, isRecalled } from './withdrawn.ts';

/** What is published or withdrawn decides what drafts and pending items are measured against. */
export const PUBLISHING_TOPICS: Topic[] = ['skills', 'drafts', 'submissions', 'audit'];

/**
 * Points a skill at the version to serve, or at none. Call it inside a transaction. Returns whether
 * that changed anything.
 */
export function setPublished(
  db: Database,
  actor: Acting,
  skillId: string,
  version: number | null,
  now: number,
): boolean {
  const skill = requireLiveSkill(db, skillId);
  const previous = skill.publishedVersion;
  if (previous === version) return false;

  pointAt(db, skill, version, now);
  if (version === null) {
    recordAudit(db, actor, now, 'skill.unpublish', skill, { version: previous });
  } else {
    release(db, skillId, version, now);
    const change = { version, previousVersion: previous };
    const entryId = recordAudit(db, actor, now, 'skill.publish', skill, change);
    const data = { skillId, name: skill.name, ...change, actor: actorOf(actor) };
    notifyWebhooks(db, entryId, { type: 'publish', data }, now);
    scheduleUpdate(db, actor, { name: skill.name, version }, now);
  }
  return true;
}

/** Leaves the published version for the last good one before it, or for none. */
export function fallBack(db: Database, actor: Acting, skill: LatestSkill, now: number): void {
  const version = rollbackVersionOf(db, skill);
  // The trash serves nothing, so there is nobody to tell. This is what Put back will publish.
  if (skill.trashedAt !== null) pointAt(db, skill, version, now);
  else setPublished(db, actor, skill.id, version, now);
}

function pointAt(db: Database, skill: LatestSkill, version: number | null, now: number): void {
  db.update(skills)
    .set({ publishedVersion: version, updatedAt: now })
    .where(eq(skills.id, skill.id))
    .run();
  forgetAssessments(db, skill.name);
  indexSkill(db, { ...skill, publishedVersion: version }, ['catalog_search']);
}

function release(db: Database, skillId: string, version: number, now: number): void {
  const { name, manifest } = requireVersion(db, skillId, version);
  if (findRecall(db, manifest)) throw failure('version_recalled', { name, version });
  db.insert(releases).values({ skillId, version, publishedAt: now }).onConflictDoNothing().run();

  const mark = (rolledBackAt: number | null, ...where: SQL[]) =>
    db
      .update(releases)
      .set({ rolledBackAt })
      .where(and(eq(releases.skillId, skillId), ...where))
      .run();
  // Undoing a roll back also frees the versions that it passed over.
  const undone = findRelease(db, skillId, version)?.rolledBackAt;
  if (undone) mark(null, lte(releases.version, version), eq(releases.rolledBackAt, undone));
  mark(now, gt(releases.version, version), isNull(releases.rolledBackAt));
}

export function findRelease(db: Database, skillId: string, version: number | null) {
  return db
    .select()
    .from(releases)
    .where(and(eq(releases.skillId, skillId), eq(releases.version, version ?? 0)))
    .get();
}

/** Rolling back never lands on a version that was held back or withdrawn, and a second time goes further back. */
export function rollbackVersionOf(
  db: Database,
  { id, publishedVersion }: Pick<Skill, 'id' | 'publishedVersion'>,
): number | null {
  const isEarlier = and(eq(releases.skillId, id), lt(releases.version, publishedVersion ?? 0));
  const earlier = db
    .select({ highest: max(releases.version) })
    .from(releases)
    .innerJoin(skillVersions, isItsRelease)
    .where(and(isEarlier, isNull(releases.rolledBackAt), not(isRecalled(skillVersions.manifest))))
    .get();
  return earlier?.highest ?? null;
}
