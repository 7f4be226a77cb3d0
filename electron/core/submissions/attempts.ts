import { and, desc, eq, inArray, lt, sql } from 'drizzle-orm';
import type { ManifestEntry } from '#shared/files/manifest.ts';
import type { Comment } from '#shared/submissions/thread-routes.ts';
import { oncePerConnection, type Database } from '../database/connection.ts';
import { timeOrderedId } from '../database/ids.ts';
import { rowId } from '../database/paging.ts';
import { readManifest } from '../files/read.ts';
import { comments, items, type ItemRow } from './tables.ts';

/** An invalid or unchanged item was never before a reviewer. */
const ATTEMPTS = ['approved', 'rejected', 'withdrawn', 'superseded'] as const;
/** How far back a review is looked for. */
const MAX_ATTEMPTS = 200;

const statementsOf = oncePerConnection((db) => {
  const given = sql.placeholder;
  const { id, status, createdAt, reviewNote, reviewer } = items;
  return {
    earlier: db
      .select({ id, status, createdAt, reviewNote, reviewer })
      .from(items)
      .where(
        and(
          eq(items.submitterId, given('submitterId')),
          inArray(items.status, ATTEMPTS),
          eq(items.name, given('name')),
          lt(rowId(items), sql`(select rowid from ${items} as own where own.id = ${given('id')})`),
        ),
      )
      .orderBy(desc(rowId(items)))
      .limit(given('limit'))
      .prepare(),
    comments: db
      .select()
      .from(comments)
      .where(eq(comments.itemId, given('itemId')))
      .orderBy(comments.path, comments.line, rowId(comments))
      .prepare(),
  };
});

/** The submitter's attempts at this name before this one, newest first. */
export function attemptsBefore(
  db: Database,
  { id, submitterId, name }: { id: string; submitterId: string; name: string },
  limit = MAX_ATTEMPTS,
) {
  return statementsOf(db).earlier.all({ id, submitterId, name, limit });
}

export function commentsOn(db: Database, itemId: string): Comment[] {
  return statementsOf(db).comments.all({ itemId });
}

/** A push that replaces an item under review takes over the comments on the files that it left alone. */
export function carryComments(
  db: Database,
  from: ItemRow,
  to: string,
  files: ManifestEntry[],
): void {
  const made = commentsOn(db, from.id);
  if (made.length === 0) return;
  const unchanged = readManifest(db, from.manifest).filter((old) =>
    files.some(({ path, sha256 }) => path === old.path && sha256 === old.sha256),
  );
  for (const comment of made.filter(({ path }) => unchanged.some((file) => file.path === path))) {
    db.insert(comments)
      .values({ ...comment, id: timeOrderedId('cmt'), itemId: to })
      .run();
  }
}
