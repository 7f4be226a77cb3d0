import { and, eq } from 'drizzle-orm';
import { actorOf, type Acting } from '#core/platform/audit/record.ts';
import { commit } from '#core/platform/commit.ts';
import { timeOrderedId } from '#core/platform/database/ids.ts';
import { readFile, readFileWith } from '#core/platform/files/read.ts';
import { MAX_COMMENTS_PER_ITEM } from '#shared/platform/limits.ts';
import { failure } from '#shared/registry/errors.ts';
import type {
  Attempt,
  NewComment,
  Thread,
  ViewedFile,
} from '#shared/registry/submissions/thread-routes.ts';
import type { Context } from '../context.ts';
import { attemptsBefore, commentsOn, describeComment, quoteLine } from './attempts.ts';
import { assertCanMove, requireItem } from './items.ts';
import { comments, viewedFiles } from './tables.ts';

/** The conversation about an item, and a reviewer's own place in it. */
export const threadOperations = { get, since, comment, removeComment, markViewed };

function get({ db }: Context, reader: Acting, itemId: string): Thread {
  const item = requireItem(db, itemId);
  const attempts = attemptsBefore(db, item).map((one) => ({
    ...one,
    comments: commentsOn(db, one.id),
  }));
  const reviewersOf = ({ reviewer, comments: made }: Attempt) =>
    [reviewer ?? [], made.map(({ author }) => author)].flat();
  const lastReview =
    attempts.find((attempt) => reviewersOf(attempt).some(({ id }) => id === reader.id)) ??
    attempts.find((attempt) => reviewersOf(attempt).length > 0);

  const isOwn = and(eq(viewedFiles.accountId, reader.id), eq(viewedFiles.name, item.name));
  return {
    comments: commentsOn(db, itemId),
    previous: attempts[0] ?? null,
    lastReview: lastReview ?? null,
    viewed: db.select().from(viewedFiles).where(isOwn).all(),
  };
}

async function since({ db, workers }: Context, itemId: string, earlierId: string) {
  const [from, to] = [requireItem(db, earlierId).manifest, requireItem(db, itemId).manifest];
  return { files: await workers.readers.run('compareStored', { from, to, patches: true }) };
}

function comment(context: Context, actor: Acting, itemId: string, fields: NewComment) {
  return commit(context, (tx, now) => {
    const item = requireItem(tx, itemId);
    assertCanMove(item, 'rejected');
    const { path, line, removed } = fields;
    const text = removed
      ? requireLine(readFileWith(tx, path, removed.sha256), path, removed.line)
      : requireLine(readFile(tx, item.manifest, path), path, line ?? 1);
    if (commentsOn(tx, itemId).length >= MAX_COMMENTS_PER_ITEM) {
      throw failure('comment_limit_reached', { limit: MAX_COMMENTS_PER_ITEM });
    }
    const row = {
      ...fields,
      removed: removed && { ...removed, text: quoteLine(text) },
      id: timeOrderedId('cmt'),
      itemId,
      author: actorOf(actor),
      createdAt: now,
    };
    return describeComment(tx.insert(comments).values(row).returning().get());
  });
}

function requireLine(bytes: Buffer, path: string, line: number): string {
  let start = 0;
  for (let lines = 1; lines < line; lines += 1) {
    start = bytes.indexOf('\n', start) + 1;
    if (start === 0) throw failure('comment_line_missing', { path, line, lines });
  }
  const end = bytes.indexOf('\n', start);
  return bytes.toString('utf8', start, end < 0 ? undefined : end);
}

function removeComment(context: Context, itemId: string, id: string) {
  return commit(context, (tx) => {
    assertCanMove(requireItem(tx, itemId), 'rejected');
    const isIt = and(eq(comments.id, id), eq(comments.itemId, itemId));
    if (tx.delete(comments).where(isIt).run().changes === 0) throw failure('comment_not_found');
  });
}

function markViewed(
  context: Context,
  reader: Acting,
  itemId: string,
  mark: ViewedFile & { viewed: boolean },
) {
  return commit(context, (tx) => {
    const { viewed, ...file } = mark;
    const row = { ...file, accountId: reader.id, name: requireItem(tx, itemId).name };
    const columns = Object.keys(row) as (keyof typeof row)[];
    tx.delete(viewedFiles)
      .where(and(...columns.map((column) => eq(viewedFiles[column], row[column]))))
      .run();
    if (viewed) tx.insert(viewedFiles).values(row).run();
  });
}
