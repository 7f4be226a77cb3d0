import { and, desc, eq, isNotNull, isNull, or } from 'drizzle-orm';
import type { Database } from '../database/connection.ts';
import { releases, skillVersions as versions } from './tables.ts';

// A version is withdrawn when it was published, and then rolled back or recalled.

/** Oldest first. */
export function withdrawnVersionsOf(db: Database, skillId: string): number[] {
  const isWithdrawn = or(isNotNull(releases.recalledAt), isNotNull(releases.rolledBackAt));
  return db
    .select({ version: releases.version })
    .from(releases)
    .where(and(eq(releases.skillId, skillId), isWithdrawn))
    .orderBy(releases.version)
    .all()
    .map(({ version }) => version);
}

/** The latest version that is not withdrawn: the one that new work should build on. */
export function standingVersionOf(db: Database, skill: { id: string }) {
  const isItsRelease = and(eq(releases.skillId, skill.id), eq(releases.version, versions.version));
  return db
    .select({ row: versions })
    .from(versions)
    .leftJoin(releases, isItsRelease)
    .where(
      and(
        eq(versions.skillId, skill.id),
        isNull(releases.recalledAt),
        isNull(releases.rolledBackAt),
      ),
    )
    .orderBy(desc(versions.version))
    .get()?.row;
}
