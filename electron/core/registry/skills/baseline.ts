import type { Database } from '#core/platform/database/connection.ts';
import { readManifest } from '#core/platform/files/read.ts';
import { requireVersion, type LatestSkill } from './queries.ts';
import { latestGoodVersionOf } from './withdrawn.ts';

/**
 * Returns what a skill's next version is checked against. Its files are those that members get now,
 * so that a change which was withdrawn, or never published, is new again.
 */
export function baselineOf(db: Database, skill: LatestSkill) {
  const { id, latestVersion, publishedVersion } = skill;
  const isLatest = publishedVersion === latestVersion;
  const published = isLatest
    ? skill.manifest
    : publishedVersion === null
      ? undefined
      : requireVersion(db, id, publishedVersion).manifest;
  const declaredVersion =
    (isLatest ? skill : latestGoodVersionOf(db, skill))?.declaredVersion ?? null;
  return { published, files: readManifest(db, published ?? null), declaredVersion };
}
