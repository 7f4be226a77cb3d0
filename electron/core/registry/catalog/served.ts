import { and, eq, inArray, isNull, lte, not, sql, type SQL } from 'drizzle-orm';
import { oncePerConnection, type Database } from '#core/platform/database/connection.ts';
import { failure } from '#shared/registry/errors.ts';
import type { Kind } from '#shared/registry/kinds/kind.ts';
import { hasName } from '../skills/queries.ts';
import { releases, skills, skillTags, skillVersions as versions } from '../skills/tables.ts';
import { isRecalled } from '../skills/withdrawn.ts';

export type Served = ReturnType<typeof listServed>[number];

/**
 * The one place that says what any channel may hand out: of a listed skill, the published version,
 * and the earlier ones that were once published and were neither rolled back nor recalled. A
 * plugin is found only by a caller that asks for that kind, so none is handed out as a bare skill.
 */
function selectServed(db: Database, where: SQL | undefined) {
  const { version, manifest: digest, description } = versions;
  return db
    .select({
      kind: skills.kind,
      name: skills.name,
      starter: skills.starter,
      version,
      digest,
      description,
    })
    .from(skills)
    .innerJoin(versions, eq(versions.skillId, skills.id))
    .innerJoin(releases, and(eq(releases.skillId, skills.id), eq(releases.version, version)))
    .where(
      and(
        where,
        sql`${skills.enabled}`,
        isNull(skills.trashedAt),
        not(isRecalled(digest)),
        isNull(releases.rolledBackAt),
        lte(version, skills.publishedVersion),
      ),
    );
}

/** Lists the published versions, in the catalog's order. */
export function listServed(
  db: Database,
  only?: { starter: true } | { tags: string[] },
  kind: Kind = 'skill',
) {
  const tagged = (tags: string[]) =>
    db
      .select({ serial: skillTags.skillSerial })
      .from(skillTags)
      .where(inArray(skillTags.tag, tags));
  const filter =
    only && ('tags' in only ? inArray(skills.serial, tagged(only.tags)) : eq(skills.starter, true));
  return selectServed(
    db,
    and(eq(versions.version, skills.publishedVersion), eq(skills.kind, kind), filter),
  )
    .orderBy(skills.sortOrder)
    .all();
}

/** Lists the versions of a skill that may be handed out, oldest first. */
export function servedVersionsOf(db: Database, skillId: string): number[] {
  const served = selectServed(db, eq(skills.id, skillId)).orderBy(versions.version).all();
  return served.map(({ version }) => version);
}

const servedByName = oncePerConnection((db) => {
  const wanted = sql`ifnull(${sql.placeholder('version')}, ${skills.publishedVersion})`;
  return selectServed(
    db,
    and(
      hasName(sql.placeholder('name')),
      eq(skills.kind, sql.placeholder('kind')),
      eq(versions.version, wanted),
    ),
  ).prepare();
});

/** Finds a version that may be handed out, which by default is the published one. */
export function findServed(
  db: Database,
  name: string,
  version?: number,
  kind: Kind = 'skill',
): Served | undefined {
  return servedByName(db).get({ kind, name, version: version ?? null });
}

/** `version` is text, as it comes from a URL. */
export function requireServed(
  db: Database,
  name: string,
  version?: string,
  kind: Kind = 'skill',
): Served {
  const served = findServed(
    db,
    name,
    version === undefined ? undefined : Number(version) || 0,
    kind,
  );
  if (!served) throw failure('skill_not_served', { name: version ? `${name}@${version}` : name });
  return served;
}
