import { and, count, eq, getTableColumns, isNull, ne } from 'drizzle-orm';
import { accounts } from '#core/identity/accounts/tables.ts';
import type { Acting } from '#core/platform/audit/record.ts';
import type { Database } from '#core/platform/database/connection.ts';
import { countRows, inOrder, rowId, toPage } from '#core/platform/database/paging.ts';
import { readManifest } from '#core/platform/files/read.ts';
import type { Page } from '#shared/platform/api/list.ts';
import type { Draft, DraftQuery, DraftSummary } from '#shared/registry/drafts/schemas.ts';
import { failure } from '#shared/registry/errors.ts';
import type { Context } from '../context.ts';
import { requireVersion, type LatestSkill } from '../skills/queries.ts';
import { skills } from '../skills/tables.ts';
import { LATEST_GOOD_VERSION, workingVersionOf } from '../skills/withdrawn.ts';
import { drafts } from './tables.ts';

export type DraftRow = ReturnType<typeof requireDraft>;

const SORT_COLUMNS = { updated_at: drafts.updatedAt, name: drafts.name };

const isItsSkill = eq(skills.id, drafts.skillId);

function selectDrafts(db: Database) {
  return db
    .select({
      ...getTableColumns(drafts),
      author: { id: accounts.id, name: accounts.name },
      latestVersion: skills.latestVersion,
      standingVersion: LATEST_GOOD_VERSION,
    })
    .from(drafts)
    .innerJoin(accounts, eq(accounts.id, drafts.accountId))
    .leftJoin(skills, isItsSkill);
}

export function listDrafts({ db }: Context, actor: Acting, query: DraftQuery): Page<DraftSummary> {
  const { skillId, mine } = query;
  const where = and(
    eq(drafts.edited, true),
    skillId ? eq(drafts.skillId, skillId) : isNull(skills.trashedAt),
    query.kind && eq(drafts.kind, query.kind),
    mine === undefined ? undefined : (mine ? eq : ne)(drafts.accountId, actor.id),
  );
  const rows = selectDrafts(db)
    .where(where)
    .orderBy(...inOrder(query, SORT_COLUMNS[query.sort_by], rowId(drafts)))
    .limit(query.limit)
    .offset(query.offset)
    .all();
  const counted = db.select({ total: count() }).from(drafts).leftJoin(skills, isItsSkill);
  return toPage(rows, counted.where(where).get()?.total ?? 0, query);
}

export function requireDraft(db: Database, id: string) {
  const draft = selectDrafts(db).where(eq(drafts.id, id)).get();
  if (!draft) throw failure('draft_not_found');
  return draft;
}

/**
 * Returns a draft that the actor may change. With `expected`, it is refused if it has changed since
 * they read it.
 */
export function requireOwnDraft(db: Database, actor: Acting, id: string, expected?: number) {
  const draft = requireDraft(db, id);
  if (draft.accountId !== actor.id) throw failure('draft_not_yours', { author: draft.author.name });
  if (expected !== undefined && expected !== draft.revision) {
    throw failure('draft_conflict', { actual: draft.revision, expected });
  }
  return draft;
}

export function describeDraft(db: Database, id: string): Draft {
  const draft = requireDraft(db, id);
  return { ...draft, files: readManifest(db, draft.manifest) };
}

/** Whether a new version would displace anyone's edits. */
export function hasUnsavedEdits(db: Database, { id }: LatestSkill): boolean {
  const { version } = workingVersionOf(db, id);
  const isCurrent = and(eq(drafts.skillId, id), eq(drafts.baseVersion, version));
  return countRows(db, drafts, and(isCurrent, eq(drafts.edited, true))) > 0;
}

/** Returns the digest of the version that a draft edits, which is empty for a new skill. */
export function baseManifestOf(db: Database, { skillId, baseVersion }: DraftRow): string {
  return skillId ? requireVersion(db, skillId, baseVersion ?? 0).manifest : '';
}
