import { and, desc, eq, inArray, notInArray, or } from 'drizzle-orm';
import { toolExecutions as calls, type ExecutionRow } from '#core/mcp/servers/tables.ts';
import type { Database } from '#core/platform/database/connection.ts';
import { rowId } from '#core/platform/database/paging.ts';
import { PLAYGROUND_LIMITS } from '#shared/trials/playground/limits.ts';
import { repliesTo, turnsOf } from './queries.ts';
import type { TurnRow } from './tables.ts';
import { announce, type ReplyContext } from './reply-context.ts';

/** Consent is for one call. It is never remembered, so no regenerated reply can inherit it. */
export async function askConsent(writing: ReplyContext, id: string): Promise<boolean> {
  const { writer, signal } = writing;
  const { promise, resolve } = Promise.withResolvers<boolean>();
  const refuse = () => resolve(false);
  const timer = setTimeout(() => writer.stop.abort(), PLAYGROUND_LIMITS.consentMs).unref();
  signal.addEventListener('abort', refuse);
  writer.call = { id, consent: resolve };
  announce(writing);

  const isAllowed = !signal.aborted && (await promise);
  writer.call = undefined;
  signal.removeEventListener('abort', refuse);
  clearTimeout(timer);
  return isAllowed;
}

/**
 * Finds the last call of the same tool that was sent for another version, side or edit of this
 * turn, or for this reply with an outcome that is not known.
 */
export function findRepeated(
  db: Database,
  turn: TurnRow,
  call: Pick<ExecutionRow, 'replyId' | 'providerId' | 'toolName'>,
) {
  const siblings = turnsOf(db, turn.conversationId).filter(
    ({ parentId }) => parentId === turn.parentId,
  );
  const others = repliesTo(db, siblings).flatMap(({ id }) => (id === call.replyId ? [] : id));
  return db
    .select({ id: calls.id, attemptNo: calls.attemptNo })
    .from(calls)
    .where(
      and(
        or(
          inArray(calls.replyId, others),
          and(eq(calls.replyId, call.replyId ?? ''), eq(calls.status, 'uncertain')),
        ),
        eq(calls.providerId, call.providerId),
        eq(calls.toolName, call.toolName),
        notInArray(calls.status, ['queued', 'denied']),
      ),
    )
    .orderBy(desc(rowId(calls)))
    .get();
}
