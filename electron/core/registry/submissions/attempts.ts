import { and, desc, eq, inArray, lt, sql } from 'drizzle-orm';
import {
  oncePerConnection,
  type Database,
  type Transaction,
} from '#core/platform/database/connection.ts';
import { timeOrderedId } from '#core/platform/database/ids.ts';
import { rowId } from '#core/platform/database/paging.ts';
import { readBlob, readFile } from '#core/platform/files/read.ts';
import type { ManifestEntry } from '#shared/platform/files/manifest.ts';
import { shorten } from '#shared/platform/template.ts';
import type { Comment } from '#shared/registry/submissions/thread-routes.ts';
import { comments, items, type ItemRow } from './tables.ts';

/** An invalid or unchanged item was never before a reviewer. */
const ATTEMPTS = ['approved', 'rejected', 'withdrawn', 'superseded'] as const;
/** How far back a review is looked for. */
const MAX_ATTEMPTS = 200;
const QUOTE_LENGTH = 120;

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
          eq(items.kind, given('kind')),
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
      .orderBy(
        comments.path,
        sql`coalesce(${comments.line}, ${comments.removed} ->> 'line')`,
        rowId(comments),
      )
      .prepare(),
  };
});

/** Lists the submitter's attempts at this name before this one, newest first. */
export function attemptsBefore(
  db: Database,
  { id, submitterId, kind, name }: Pick<ItemRow, 'id' | 'submitterId' | 'kind' | 'name'>,
  limit = MAX_ATTEMPTS,
) {
  return statementsOf(db).earlier.all({ id, submitterId, kind, name, limit });
}

export function commentsOn(db: Database, itemId: string): Comment[] {
  return statementsOf(db).comments.all({ itemId }).map(describeComment);
}

export function describeComment({ removed, ...row }: typeof comments.$inferSelect): Comment {
  return { ...row, removed: removed ?? undefined };
}

export function quoteLine(line: string): string {
  return shorten(line.trim(), QUOTE_LENGTH);
}

/**
 * A push that replaces an item under review takes over its comments, or the pusher would never get
 * them. A comment follows its line; if that is gone, it quotes the line and is about the file. A
 * comment on a removed line is about the earlier file, and so stays as it is.
 */
export function carryComments(
  tx: Transaction,
  from: ItemRow,
  to: string,
  files: ManifestEntry[],
): void {
  for (const [path, made] of Map.groupBy(commentsOn(tx, from.id), (comment) => comment.path)) {
    const file = files.find((other) => other.path === path);
    const hasLines = file && made.some(({ line }) => line);
    const [before, after] = (
      hasLines ? [readFile(tx, from.manifest, path), readBlob(tx, file.sha256)] : []
    ).map((bytes) => bytes.toString().split(/\r?\n/));
    for (const comment of made.filter(({ removed }) => file ?? removed)) {
      const moved = comment.line && follow(comment, before?.[comment.line - 1] ?? '', after ?? []);
      tx.insert(comments)
        .values({ ...comment, ...(moved || {}), id: timeOrderedId('cmt'), itemId: to })
        .run();
    }
  }
}

/** Moves a comment to the nearest line with the same text. */
function follow({ line, text }: Comment, quoted: string, lines: string[]) {
  const index = (line ?? 1) - 1;
  const [above, below] = [lines.lastIndexOf(quoted, index), lines.indexOf(quoted, index)];
  const nearest = below < 0 || (above >= 0 && index - above < below - index) ? above : below;
  if (nearest >= 0) return { line: nearest + 1 };
  return { line: null, text: `> ${quoteLine(quoted)}\n${text}` };
}
