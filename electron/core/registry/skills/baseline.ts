import type { Database } from '#core/platform/database/connection.ts';
import { readManifest } from '#core/platform/files/read.ts';
import { requireVersion, type LatestSkill } from './queries.ts';
import { latestGoodVersionOf } from './withdrawn.ts';

/**
 * Returns what a skill's next version is checked against. Its files are those that members get now,
 * so that a change which was withdrawn, or never published, is new again.
 */
export function baselineOf(db: Database, skill: LatestSkill) {
  const isLatest = skill.publishedVersion === skill.latestVersion;
  const published = publishedManifestOf(db, skill);
  const declaredVersion =
    (isLatest ? skill : latestGoodVersionOf(db, skill))?.declaredVersion ?? null;
  return { published, files: readManifest(db, published ?? null), declaredVersion };
}

/** Returns the manifest that members get now of a skill, if there is such a skill and they get any. */
export function publishedManifestOf(db: Database, skill?: LatestSkill): string | undefined {
  if (!skill || skill.publishedVersion === null) return undefined;
  const { id, latestVersion, publishedVersion, manifest } = skill;
  return publishedVersion === latestVersion
    ? manifest
    : requireVersion(db, id, publishedVersion).manifest;
}
