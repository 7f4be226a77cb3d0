import { and, eq, getTableColumns, ne, sql } from 'drizzle-orm';
import type { Database } from '#core/platform/database/connection.ts';
import { countRows, inOrder, rowId, toPage } from '#core/platform/database/paging.ts';
import type { Page } from '#shared/platform/api/list.ts';
import type { UpdateCard } from '#shared/registry/capabilities/card.ts';
import { failure } from '#shared/registry/errors.ts';
import { mostSeriousFirst } from '#shared/registry/findings/finding.ts';
import { findingOfRegression } from '#shared/registry/findings/lineage.ts';
import type {
  PushedItem,
  Submission,
  SubmissionQuery,
  SubmissionSummary,
} from '#shared/registry/submissions/push-routes.ts';
import { submissionStatus } from '#shared/registry/submissions/status.ts';
import { toUpdateCard, type Analysis } from '../cards/analysis.ts';
import { findAnalysis } from '../cards/stored.ts';
import { traceLineage, type IncomingFiles } from '../lineage/trace.ts';
import { findNamesake, requireVersion, type LatestSkill } from '../skills/queries.ts';
import { withdrawalsOf } from '../skills/withdrawn.ts';
import { incomingFilesOf } from './arrival.ts';
import { attemptsBefore, commentsOn } from './attempts.ts';
import { presentResultOf } from './result.ts';
import { items, listings, submissions, type ItemRow } from './tables.ts';
import { findDefaultTarget } from './target.ts';

type ItemFacts = Pick<
  PushedItem,
  'id' | 'kind' | 'name' | 'status' | 'description' | 'declaredVersion' | 'checks'
> &
  UpdateCard &
  Partial<Pick<ItemRow, 'result' | 'reviewNote' | 'reviewedAt'>>;

/** `submissionStatus` as SQL, to filter by. */
const STATUS = sql`(
  select case when max(${items.status} = 'pending') then 'pending'
    when count(distinct ${items.status}) = 1 then min(${items.status}) else 'done' end
  from ${listings} join ${items} on ${items.id} = ${listings.itemId}
  where ${listings.submissionId} = ${submissions.id})`;

/** Another submitter's submission does not exist, as far as this one can tell. */
export function requireOwnSubmission(db: Database, submitterId: string, id: string) {
  const isOwn = and(eq(submissions.id, id), eq(submissions.submitterId, submitterId));
  const submission = db.select().from(submissions).where(isOwn).get();
  if (!submission) throw failure('submission_not_found');
  return submission;
}

export function readSubmission(
  db: Database,
  { submitterId, id }: { submitterId: string; id: string },
): Submission {
  const submission = requireOwnSubmission(db, submitterId, id);
  const rows = db
    .select(getTableColumns(items))
    .from(listings)
    .innerJoin(items, eq(items.id, listings.itemId))
    .where(eq(listings.submissionId, id))
    .orderBy(listings.position)
    .all();
  const described = rows.map((row) => describeStored(db, row));
  return { ...submission, dryRun: false, status: submissionStatus(rows), items: described };
}

export function listSubmissions(
  db: Database,
  { submitterId, query }: { submitterId: string; query: SubmissionQuery },
): Page<SubmissionSummary> {
  const { status } = query;
  const hasStatus = status && (status === 'done' ? ne(STATUS, 'pending') : eq(STATUS, status));
  const where = and(eq(submissions.submitterId, submitterId), hasStatus);
  const summaries = db
    .select()
    .from(submissions)
    .where(where)
    .orderBy(...inOrder(query, submissions.createdAt, rowId(submissions)))
    .limit(query.limit)
    .offset(query.offset)
    .all()
    .map((submission) => {
      const listed = listItemsOf(db, submission.id);
      return { ...submission, status: submissionStatus(listed), items: listed };
    });
  return toPage(summaries, countRows(db, submissions, where), query);
}

export function listItemsOf(db: Database, submissionId: string) {
  return db
    .select({ id: items.id, kind: items.kind, name: items.name, status: items.status })
    .from(listings)
    .innerJoin(items, eq(items.id, listings.itemId))
    .where(eq(listings.submissionId, submissionId))
    .orderBy(listings.position)
    .all();
}

/** Comments stay with the reviewers until there is a verdict. */
export function describeStored(db: Database, item: ItemRow): PushedItem {
  const target = item.status === 'pending' && findDefaultTarget(db, item);
  const lineage =
    target === false
      ? []
      : lineageFindings(db, incomingFilesOf(db, item, target?.name ?? item.name), target);
  const card = cardForPusher(
    db,
    item.submitterId,
    findAnalysis(db, item.manifest),
    target || undefined,
  );
  return {
    ...describeItem(db, {
      ...item,
      ...card,
      checks: mostSeriousFirst([...lineage, ...item.checks]),
    }),
    comments: item.reviewedAt === null ? undefined : commentsOn(db, item.id),
    previousId: item.status === 'unchanged' ? undefined : attemptsBefore(db, item, 1)[0]?.id,
  };
}

/**
 * A push key may be unable to read the catalog, so it learns what is lost only of a version that it
 * pushed. `published` stands in for that version's analysis, which may not be stored yet.
 */
export function cardForPusher(
  db: Database,
  submitterId: string,
  analysis: Analysis | undefined,
  target: LatestSkill | undefined,
  published?: Analysis,
): UpdateCard {
  if (!target || target.publishedVersion === null) return toUpdateCard(analysis);
  const { manifest, origin } = requireVersion(db, target.id, target.publishedVersion);
  const card = toUpdateCard(analysis, published ?? findAnalysis(db, manifest));
  const isOwn = origin.kind === 'submission' && origin.submitter.id === submitterId;
  return isOwn || !card.capabilityChange
    ? card
    : { ...card, capabilityChange: { gained: card.capabilityChange.gained } };
}

/** A pusher learns what their item would undo, but not who else works on the skill. */
export function lineageFindings(
  db: Database,
  arrival: IncomingFiles,
  target: LatestSkill | undefined,
) {
  return traceLineage(db, arrival, target).lineage.setbacks.map((regression) =>
    findingOfRegression({
      ...regression,
      author: regression.author === arrival.submitter.name ? 'you' : 'someone else',
    }),
  );
}

export function describeItem(db: Database, item: ItemFacts): PushedItem {
  const { id, kind, name, status, description, declaredVersion, checks } = item;
  const { cardReady, capabilities, unreadCode, licence, parts, capabilityChange } = item;
  const current =
    status === 'pending' || status === 'unchanged' ? findNamesake(db, item) : undefined;
  return {
    id,
    kind,
    name,
    status,
    description,
    declaredVersion,
    cardReady,
    capabilities,
    unreadCode,
    licence,
    parts,
    capabilityChange,
    checks,
    existing: current && {
      version: current.latestVersion,
      declaredVersion: current.declaredVersion,
      withdrawn: withdrawalsOf(db, current.id).find(
        ({ version }) => version === current.latestVersion,
      )?.how,
    },
    result: item.result ? presentResultOf(db, kind, item.result) : undefined,
    reviewNote: item.reviewNote ?? undefined,
    reviewedAt: item.reviewedAt ?? undefined,
  };
}
