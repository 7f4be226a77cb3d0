import { and, count, eq, inArray, isNotNull, isNull, notExists } from 'drizzle-orm';
import type { ListQuery, Page } from '#shared/api/list.ts';
import type { LibraryFinding } from '#shared/findings/schemas.ts';
import type { Job } from '#shared/jobs/routes.ts';
import { commit, type Context } from '../context.ts';
import { countRows, inOrder, rowId, toPage } from '../database/paging.ts';
import { enqueue, type JobHandler } from '../jobs/queue.ts';
import { jobOperations } from '../jobs/service.ts';
import { jobs } from '../jobs/tables.ts';
import { skills } from '../skills/tables.ts';
import { acceptances, libraryFindings as found } from './tables.ts';

const JOB = { jobType: 'library.recheck', scopeType: 'library', scopeKey: 'checks' } as const;

/** Asking again while one is under way gives that one. */
export async function startRecheck(context: Context): Promise<Job> {
  const id = await commit(context, ['jobs'], (db, now) => {
    const isUnderWay = and(
      eq(jobs.jobType, JOB.jobType),
      inArray(jobs.status, ['pending', 'running']),
    );
    return db.select().from(jobs).where(isUnderWay).get()?.id ?? enqueue(db, JOB, now);
  });
  return jobOperations.get(context, id ?? '');
}

export const recheckLibrary: JobHandler = async ({ db, workers, events }, { report, signal }) => {
  const total = countRows(
    db,
    skills,
    and(isNotNull(skills.publishedVersion), isNull(skills.trashedAt)),
  );
  let [after, checked] = [0 as number | undefined, 0];
  while (after !== undefined) {
    signal.throwIfAborted();
    await report(checked, Math.max(total, checked));
    const turn: { count: number; last?: number } = await workers.writer.run('recheckSome', {
      after,
    });
    [after, checked] = [turn.last, checked + turn.count];
  }
  events.announce(['findings']);
  return { skills: checked };
};

export function listInLibrary({ db }: Context, query: ListQuery): Page<LibraryFinding> {
  const isPublished = and(
    eq(skills.id, found.skillId),
    eq(skills.publishedVersion, found.version),
    isNull(skills.trashedAt),
  );
  const isAccepted = and(
    eq(acceptances.skill, skills.name),
    eq(acceptances.fingerprint, found.fingerprint),
  );
  const isOpen = and(isPublished, notExists(db.select().from(acceptances).where(isAccepted)));
  const rows = db
    .select({
      skill: { id: skills.id, name: skills.name, version: found.version },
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
