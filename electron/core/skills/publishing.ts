import { and, eq, lt, sql } from 'drizzle-orm';
import type { Skill } from '#shared/skills/schemas.ts';
import { actorOf, recordAudit, type Acting } from '../audit/record.ts';
import { auditEntries } from '../audit/tables.ts';
import type { Database } from '../database/connection.ts';
import { indexSkill } from '../search/indexing.ts';
import { notifyWebhooks } from '../webhooks/notify.ts';
import { requireLiveSkill } from './queries.ts';
import { skills } from './tables.ts';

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
    const change = { version, previousVersion: previous };
    const entryId = recordAudit(db, actor, now, 'skill.publish', skill, change);
    const data = { skillId, name: skill.name, ...change, actor: actorOf(actor) };
    notifyWebhooks(db, entryId, { type: 'publish', data }, now);
  }
  indexSkill(db, { ...skill, publishedVersion: version }, ['catalog_search']);
  return true;
}

/** Rolling back never lands on a version that was held back, and a second time goes further back. */
export function rollbackVersionOf(db: Database, { id, publishedVersion }: Skill): number | null {
  const version = sql<number>`${auditEntries.details} ->> 'version'`;
  // The plus keeps the planner from the index on actions, which holds every skill's publications.
  const isPublication = eq(sql`+${auditEntries.action}`, 'skill.publish');
  const earlier = db
    .select({ highest: sql<number | null>`max(${version})` })
    .from(auditEntries)
    .where(and(eq(auditEntries.targetId, id), isPublication, lt(version, publishedVersion ?? 0)))
    .get();
  return earlier?.highest ?? null;
}
