import { and, eq, gt, isNotNull, isNull, lt, max } from 'drizzle-orm';
import { failure } from '#shared/errors/app-error.ts';
import type { Skill } from '#shared/skills/schemas.ts';
import { actorOf, recordAudit, type Acting } from '../audit/record.ts';
import { scheduleUpdate } from '../computer/settings.ts';
import type { Database } from '../database/connection.ts';
import { indexSkill } from '../search/indexing.ts';
import { forgetAssessments } from '../submissions/assessments.ts';
import { notifyWebhooks } from '../webhooks/notify.ts';
import { requireLiveSkill, requireVersion } from './queries.ts';
import { releases, skills, skillVersions } from './tables.ts';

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

  db.update(skills)
    .set({ publishedVersion: version, updatedAt: now })
    .where(eq(skills.id, skillId))
    .run();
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
  forgetAssessments(db, skill.name);
  indexSkill(db, { ...skill, publishedVersion: version }, ['catalog_search']);
  return true;
}

function release(db: Database, skillId: string, version: number, now: number): void {
  const { name, manifest } = requireVersion(db, skillId, version);
  const recalledTwin = db
    .select()
    .from(releases)
    .innerJoin(
      skillVersions,
      and(eq(skillVersions.skillId, skillId), eq(skillVersions.version, releases.version)),
    )
    .where(
      and(
        eq(releases.skillId, skillId),
        isNotNull(releases.recalledAt),
        eq(skillVersions.manifest, manifest),
      ),
    )
    .get();
  if (recalledTwin) throw failure('version_recalled', { name, version });
  db.insert(releases)
    .values({ skillId, version, publishedAt: now })
    .onConflictDoUpdate({
      target: [releases.skillId, releases.version],
      set: { rolledBackAt: null },
    })
    .run();
  const isLater = and(eq(releases.skillId, skillId), gt(releases.version, version));
  db.update(releases)
    .set({ rolledBackAt: now })
    .where(and(isLater, isNull(releases.rolledBackAt)))
    .run();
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
    .where(and(isEarlier, isNull(releases.recalledAt), isNull(releases.rolledBackAt)))
    .get();
  return earlier?.highest ?? null;
}
