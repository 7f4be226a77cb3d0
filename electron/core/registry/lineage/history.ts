import { and, eq, sql } from 'drizzle-orm';
import { oncePerConnection, type Database } from '#core/platform/database/connection.ts';
import type { Actor } from '#shared/platform/actor.ts';
import { releases, skillVersions as versions } from '../skills/tables.ts';
import { withdrawnVersionsOf } from '../skills/withdrawn.ts';

/** A version, with as much of its past as lineage needs. */
export interface PastVersion {
  version: number;
  manifest: string;
  /** The version's files as its submitter sent them, which differ from `manifest` after a merge. */
  asPushed: string;
  declaredVersion: string | null;
  /** Who pushed the version or, if it was made in the app, who saved it. */
  author: Actor;
  isPush: boolean;
  /**
   * The commit that the version was pushed from, unless the folder had changes that were not
   * committed.
   */
  commit: string | null;
  wasPublished: boolean;
  /** The version was rolled back or recalled. */
  isWithdrawn: boolean;
  createdAt: number;
}

const versionsOf = oncePerConnection((db) =>
  db
    .select({
      version: versions.version,
      manifest: versions.manifest,
      asPushed: sql<string>`ifnull(${versions.pushedManifest}, ${versions.manifest})`,
      declaredVersion: versions.declaredVersion,
      author: sql`ifnull(${versions.origin} -> 'submitter', ${versions.author})`.mapWith(
        versions.author,
      ),
      isPush: sql`${versions.origin} ->> 'kind' = 'submission'`.mapWith(Boolean),
      commit: sql<string | null>`iif(${versions.origin} ->> '$.meta.uncommitted', null,
        cast(${versions.origin} ->> '$.meta.commit' as text))`,
      wasPublished: sql`${releases.publishedAt} is not null`.mapWith(Boolean),
      createdAt: versions.createdAt,
    })
    .from(versions)
    .leftJoin(
      releases,
      and(eq(releases.skillId, versions.skillId), eq(releases.version, versions.version)),
    )
    .where(eq(versions.skillId, sql.placeholder('skillId')))
    .orderBy(sql`${versions.version} desc`)
    .prepare(),
);

/** Reads a skill's versions, newest first. */
export function readHistory(db: Database, skillId: string): PastVersion[] {
  const withdrawn = new Set(withdrawnVersionsOf(db, skillId));
  return versionsOf(db)
    .all({ skillId })
    .map((past) => ({ ...past, isWithdrawn: withdrawn.has(past.version) }));
}
