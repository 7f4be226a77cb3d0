import { and, count, eq, inArray, isNotNull, isNull, sql, type Column } from 'drizzle-orm';
import { commit } from '#core/platform/commit.ts';
import type { Database, Transaction } from '#core/platform/database/connection.ts';
import { countRows, inOrder, rowId, toPage } from '#core/platform/database/paging.ts';
import { enqueue, type JobHandler } from '#core/platform/jobs/queue.ts';
import { jobOperations } from '#core/platform/jobs/service.ts';
import { jobs } from '#core/platform/jobs/tables.ts';
import { readGroup } from '#core/platform/settings/read.ts';
import { writeGroup } from '#core/platform/settings/write.ts';
import type { ListQuery, Page } from '#shared/platform/api/list.ts';
import type { Job } from '#shared/platform/jobs/routes.ts';
import { CHECKS_REVISION } from '#shared/registry/checks/revision.ts';
import type { PublishedFinding } from '#shared/registry/findings/schemas.ts';
import type { Context } from '../context.ts';
import { skills } from '../skills/tables.ts';
import { items } from '../submissions/tables.ts';
import { acceptances, publishedFindings as found } from './tables.ts';

const JOB = { jobType: 'library.recheck', scopeType: 'library', scopeKey: 'checks' } as const;

/** The revision of the checks that last went through all that is stored. A backup carries it. */
const CHECKED = { prefix: 'checks.', never: { revision: 0 } };

const isUpToDate = (db: Database) =>
  readGroup(db, CHECKED.prefix, CHECKED.never).revision === CHECKS_REVISION;

function markUpToDate(tx: Transaction): void {
  writeGroup(tx, CHECKED.prefix, { revision: CHECKS_REVISION });
}

/** Queues a re-check, or returns the one that is already under way. */
function enqueueRecheck(tx: Transaction, now: number) {
  const isUnderWay = and(
    eq(jobs.jobType, JOB.jobType),
    inArray(jobs.status, ['pending', 'running']),
  );
  return tx.select().from(jobs).where(isUnderWay).get()?.id ?? enqueue(tx, JOB, now);
}

export async function startRecheck(context: Context): Promise<Job> {
  const id = await commit(context, enqueueRecheck);
  return jobOperations.get(context, id ?? '');
}

/** Queues a re-check at start if the stored data was last checked by another revision of the checks. */
export function recheckIfOutdated(tx: Transaction, now: number): void {
  if (isUpToDate(tx)) return;
  if (countRows(tx, items) + countRows(tx, skills) > 0) enqueueRecheck(tx, now);
  else markUpToDate(tx);
}

/** Checks the published versions, and after a change of the checks the stored items too. */
export const recheckSkills: JobHandler<Context> = async (context, { report, signal }) => {
  const { db, workers } = context;
  const withItems = !isUpToDate(db);
  const isPublished = and(isNotNull(skills.publishedVersion), isNull(skills.trashedAt));
  const total = countRows(db, skills, isPublished) + (withItems ? countRows(db, items) : 0);
  let done = 0;

  async function inBatches<Cursor>(
    start: Cursor,
    runBatch: (after: Cursor) => Promise<{ count: number; last?: Cursor }>,
  ) {
    const before = done;
    for (let after: Cursor | undefined = start; after !== undefined;) {
      signal.throwIfAborted();
      await report(done, Math.max(total, done));
      const { count, last }: { count: number; last?: Cursor } = await runBatch(after);
      [after, done] = [last, done + count];
    }
    return done - before;
  }
  async function checkItems(pending: boolean) {
    if (!withItems) return;
    await inBatches<string>('', (after) => workers.writer.run('recheckItems', { after, pending }));
  }

  await checkItems(true);
  const checked = await inBatches<number>(0, (after) =>
    workers.writer.run('recheckSkillBatch', { after }),
  );
  await checkItems(false);
  await commit(context, markUpToDate);
  return { skills: checked };
};

/** Does what `placesOf` does, to a stored finding. */
function placesIn(finding: Column) {
  return sql`json_each(coalesce(${finding} -> 'occurrences', json_array(json(${finding}))))`;
}

export function listPublishedFindings({ db }: Context, query: ListQuery): Page<PublishedFinding> {
  const isPublished = and(
    eq(skills.id, found.skillId),
    eq(skills.publishedVersion, found.version),
    isNull(skills.trashedAt),
  );
  // A folded finding is open until each of its places is accepted, together or one by one.
  const isOpen = and(
    isPublished,
    sql`exists (
      select value ->> 'fingerprint' from ${placesIn(found.finding)}
      except
      select value ->> 'fingerprint' from ${acceptances}, ${placesIn(acceptances.finding)}
      where ${acceptances.skill} = ${skills.name} and ${acceptances.kind} = ${skills.kind}
    )`,
  );
  const rows = db
    .select({
      skill: { id: skills.id, kind: skills.kind, name: skills.name, version: found.version },
      finding: found.finding,
    })
    .from(found)
    .innerJoin(skills, isOpen)
    .orderBy(...inOrder(query, found.rank), skills.name, rowId(found))
    .limit(query.limit)
    .offset(query.offset)
    .all();
  const counted = db.select({ total: count() }).from(found).innerJoin(skills, isOpen).get();
  return toPage(rows, counted?.total ?? 0, query);
}
