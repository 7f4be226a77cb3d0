import { and, eq, gt, inArray, isNull, ne, or, sql } from 'drizzle-orm';
import type { Database } from '#core/platform/database/connection.ts';
import { countRows } from '#core/platform/database/paging.ts';
import { readFile } from '#core/platform/files/read.ts';
import { findPublished } from '#core/registry/catalog/published.ts';
import { releases, skills, skillVersions as versions } from '#core/registry/skills/tables.ts';
import { findRecall } from '#core/registry/skills/withdrawn.ts';
import { findItem } from '#core/registry/submissions/items.ts';
import { SKILL_FILE } from '#shared/platform/files/manifest.ts';
import { bodyOf } from '#shared/registry/skill-md/frontmatter.ts';
import { parseSkillMd } from '#shared/registry/skill-md/parse.ts';
import { inScope } from './scope.ts';
import { ownSkills, type Fields, type OwnSkillRow } from './tables.ts';

// A private skill's base is the version that it was copied from, until a proposal of it is approved.
// Which one counts depends on what is published and what was withdrawn, so it is worked out when read.

export type Ancestry = ReturnType<typeof ancestryOf>;
type Approved = ReturnType<typeof findApproved>[number];

/**
 * Finds the catalog skill that a private one belongs to, and the versions that its proposals have
 * become since it was copied or updated, oldest first. A skill that was no copy belongs to the
 * skill that its proposal went into, unless its scope has another copy of that.
 */
export function ancestryOf(db: Database, row: OwnSkillRow) {
  const found = findApproved(db, row);
  const sourceId = row.sourceId ?? found.at(-1)?.skillId ?? null;
  if (sourceId !== null && row.sourceId === null) {
    const isCopy = and(eq(ownSkills.sourceId, sourceId), ne(ownSkills.id, row.id));
    if (countRows(db, ownSkills, and(inScope(ownSkills, row), isCopy)) > 0) {
      return { row, sourceId: null, approved: [] };
    }
  }
  return { row, sourceId, approved: found.filter(({ skillId }) => skillId === sourceId) };
}

/** A version names the item that it was made from, even after that item is deleted. */
function findApproved(db: Database, { sourceId, sourceVersion, proposals }: OwnSkillRow) {
  if (!proposals?.length) return [];
  const itemIds = proposals.map(({ itemId }) => itemId);
  const digests = proposals.flatMap(({ digest }) => digest ?? []);
  const isCandidate = sourceId
    ? and(eq(versions.skillId, sourceId), gt(versions.version, sourceVersion ?? 0))
    : or(
        inArray(
          versions.skillId,
          itemIds.flatMap((id) => findItem(db, id)?.result?.skillId ?? []),
        ),
        inArray(versions.manifest, digests),
        inArray(versions.pushedManifest, digests),
      );
  const { skillId, version, manifest } = versions;
  const itemId = sql<string>`${versions.origin} ->> 'itemId'`;
  const proposed = sql<string>`ifnull(${versions.pushedManifest}, ${manifest})`;
  const { rolledBackAt } = releases;
  return db
    .select({ itemId, skillId, version, manifest, proposed, rolledBackAt })
    .from(versions)
    .leftJoin(releases, and(eq(releases.skillId, skillId), eq(releases.version, version)))
    .where(and(isCandidate, inArray(itemId, itemIds)))
    .orderBy(versions.createdAt, version)
    .all();
}

/**
 * Finds the last version that the skill holds all of, but for its own edits. A merge does not
 * count, since it has other people's changes too.
 */
export function madeFrom({ row, sourceId, approved }: Ancestry) {
  const whole = approved.findLast(({ manifest, proposed }) => manifest === proposed);
  if (whole) return { version: whole.version, manifest: whole.manifest };
  // What is stored may be of a skill that was deleted, and says nothing of this one.
  const isStale = row.sourceId === null && sourceId !== null;
  if (isStale || row.sourceDigest === null || row.sourceVersion === null) return undefined;
  return { version: row.sourceVersion, manifest: row.sourceDigest };
}

/**
 * Returns the fields against which an update to the published version is merged, and the version
 * that they are of. While a proposal is unpublished or rolled back, its lines are still the
 * member's own, and no update takes them away. Those of a recalled one are not spared.
 */
export function updateBaseOf(db: Database, { row, approved }: Ancestry, published: number) {
  const last = approved.at(-1);
  const inEffect =
    last && findRecall(db, last.manifest)
      ? last
      : approved.findLast(({ version, rolledBackAt }) => version <= published && !rolledBackAt);
  if (inEffect) {
    const icon = (row.sourceId && row.sourceFields?.icon) ?? '';
    return { version: inEffect.version, fields: { ...proposedFields(db, inEffect), icon } };
  }
  if (row.sourceId) return { version: row.sourceVersion ?? 0, fields: row.sourceFields ?? {} };
  // The skill never was a copy: an earlier version is no update, and a later one has nothing in
  // common with it.
  const nothing = { description: '', icon: '', instructions: '' };
  return (last?.version ?? 0) > published ? undefined : { version: 0, fields: nothing };
}

/**
 * Returns the files and frontmatter that a proposal takes along, and the version that it states as
 * its base. They must be that version's: any others would look like the member's changes, and a
 * merge would apply them. Undefined if the skill is not proposed as a change to its source.
 */
export function proposalBaseOf(
  db: Database,
  ancestry: Ancestry,
): { manifest: string; version?: number } | undefined {
  const { row, sourceId, approved } = ancestry;
  const isNamesake = and(eq(skills.id, sourceId ?? ''), eq(skills.name, row.name));
  if (countRows(db, skills, and(isNamesake, isNull(skills.trashedAt))) === 0) return undefined;

  const last = approved.at(-1);
  const held = last ? proposedFields(db, last) : row.sourceFields;
  const published = findPublished(db, sourceId ?? '');
  // Where only other files or keys have changed since, the copy is as much a copy of the published version.
  const isCurrent =
    published !== undefined &&
    published.description === held?.description &&
    instructionsOf(db, published.manifest) === held.instructions;
  if (isCurrent) return { manifest: published.manifest, version: published.version };

  const manifest = last?.proposed ?? published?.manifest;
  return madeFrom(ancestry) ?? (manifest ? { manifest } : undefined);
}

export function instructionsOf(db: Database, manifest: string): string {
  return bodyOf(readFile(db, manifest, SKILL_FILE).toString());
}

function proposedFields(db: Database, { proposed }: Approved): Fields {
  const text = readFile(db, proposed, SKILL_FILE).toString();
  return { description: parseSkillMd(text).description, instructions: bodyOf(text) };
}
