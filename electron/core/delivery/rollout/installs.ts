import { and, count, eq, sql } from 'drizzle-orm';
import type { Database } from '#core/platform/database/connection.ts';
import { containing, inOrder, toPage } from '#core/platform/database/paging.ts';
import { recalls, skills, skillVersions as versions } from '#core/registry/skills/tables.ts';
import type { InstallQuery, ListedInstall } from '#shared/delivery/rollout/schemas.ts';
import { machinesWithInstall } from '../channels/reported-installs.ts';
import { reportedInstalls } from '../channels/tables.ts';

/** Two skills can have the same files. One that is not in the trash and has published them wins. */
const SKILL_ID = sql`(
  select own.skill_id from skill_versions as own
  join skills as owner on owner.id = own.skill_id
  left join skill_releases as released using (skill_id, version)
  where own.manifest = skill_installs.digest
  order by owner.trashed_at is not null, released.version is null, own.version desc limit 1)`;

/** By files and not by number, since a later version can have the files of an earlier one. */
const STATE = sql<ListedInstall['state']>`case
  when ${recalls.digest} is not null then 'recalled'
  when ${versions.manifest} is null or not ${skills.enabled} or ${skills.trashedAt} is not null then 'unpublished'
  when ${versions.manifest} = ${reportedInstalls.digest} then 'current'
  else 'outdated' end`;

function describeInstalls(db: Database) {
  const isPublished = and(
    eq(versions.skillId, skills.id),
    eq(versions.version, skills.publishedVersion),
  );
  const { id, holder, machine, place, digest, version, reportedAt } = reportedInstalls;
  return db
    .select({
      id,
      holder,
      machine,
      place,
      digest,
      version,
      reportedAt,
      skillId: sql<string | null>`${skills.id}`.as('installed_skill_id'),
      name: sql<string>`coalesce(${skills.name}, ${recalls.name}, '')`.as('name'),
      publishedVersion: skills.publishedVersion,
      state: STATE.as('state'),
    })
    .from(reportedInstalls)
    .leftJoin(skills, eq(skills.id, SKILL_ID))
    .leftJoin(versions, isPublished)
    .leftJoin(recalls, eq(recalls.digest, digest))
    .as('installs');
}

/** A worker's task, since it reads every report. */
export function listAllInstalls(db: Database, query: InstallQuery) {
  const installs = describeInstalls(db);
  const { id, holder, machine, place, name, state, reportedAt } = installs;
  const where = and(
    containing(query.q, machine, holder, place, name),
    query.state && eq(state, query.state),
  );
  const order = {
    machine: [machine, holder, place, name],
    name: [name, machine],
    reported_at: [reportedAt],
  }[query.sort_by];
  const rows: ListedInstall[] = db
    .select()
    .from(installs)
    .where(where)
    .orderBy(...inOrder(query, ...order, id))
    .limit(query.limit)
    .offset(query.offset)
    .all();

  const countOf = (wanted: ListedInstall['state']) =>
    count(sql`case when ${state} = ${wanted} then 1 end`);
  const [{ total, ...counts } = { total: 0, outdated: 0, recalled: 0, unpublished: 0 }] = db
    .select({
      total: where ? count(sql`case when ${where} then 1 end`) : count(),
      outdated: countOf('outdated'),
      recalled: countOf('recalled'),
      unpublished: countOf('unpublished'),
    })
    .from(installs)
    .all();
  return {
    ...toPage(rows, total, query),
    counts: { ...counts, machines: machinesWithInstall(db, undefined) },
  };
}
