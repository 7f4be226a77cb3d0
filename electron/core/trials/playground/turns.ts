import { and, eq } from 'drizzle-orm';
import type { Acting } from '#core/platform/audit/record.ts';
import { commitFor } from '#core/platform/commit.ts';
import type { Transaction } from '#core/platform/database/connection.ts';
import { shortId, timeOrderedId } from '#core/platform/database/ids.ts';
import { invalidField } from '#shared/platform/errors/field-problems.ts';
import { shorten } from '#shared/platform/template.ts';
import { failure } from '#shared/trials/errors.ts';
import { PLAYGROUND_LIMITS } from '#shared/trials/playground/limits.ts';
import type { NewTurn, Regeneration } from '#shared/trials/playground/turn-schemas.ts';
import type { Context } from '../context.ts';
import { describeTurn } from './describe.ts';
import { requireStyle } from './plan.ts';
import { carryDraft, lastOfBranch, requireConversation, requireTurn, turnsOf } from './queries.ts';
import { assertIsLast, startReplies } from './start.ts';
import { conversations, turns, type ConversationRow, type TurnRow } from './tables.ts';
import { copyVariables, forgetVariables } from './variables.ts';

export const turnOperations = { send, discardDraft, regenerate, stop };

const TITLE_LENGTH = 60;

/** A message that cannot be sent is refused whole, and leaves no turn. */
function send(context: Context, actor: Acting, id: string, wanted: NewTurn) {
  return startReplies(context, actor, id, wanted, (tx, conversation, now) => {
    const turn = putTurn(tx, conversation, wanted, now);
    const title = conversation.title ?? (wanted.draft ? null : titleFor(wanted.text));
    tx.update(conversations)
      .set({ title, branchId: turn.branchId })
      .where(eq(conversations.id, id))
      .run();
    carryDraft(tx, id, turn.branchId);
    return turn;
  });
}

function regenerate(
  context: Context,
  actor: Acting,
  id: string,
  turnId: string,
  wanted: Regeneration,
) {
  return startReplies(context, actor, id, wanted, (tx, { title }) => {
    const turn = requireTurn(tx, id, turnId);
    assertIsLast(tx, turn);
    tx.update(conversations)
      .set({ title: title ?? titleFor(turn.text) })
      .where(eq(conversations.id, id))
      .run();
    return turn;
  });
}

function discardDraft(context: Context, actor: Acting, id: string) {
  return commitFor(context, actor.id, (tx) => {
    const { branchId } = requireConversation(tx, actor.id, id);
    const isDraft = and(
      eq(turns.conversationId, id),
      eq(turns.branchId, branchId),
      eq(turns.state, 'draft'),
    );
    const draft = tx.delete(turns).where(isDraft).returning().get();
    if (draft) forgetVariables(tx, actor.id, draft.id);
  });
}

async function stop(context: Context, actor: Acting, id: string, turnId: string) {
  const read = () =>
    requireTurn(context.db, requireConversation(context.db, actor.id, id).id, turnId);
  read();
  await context.replyWriters.stop(({ turn }) => turn.id === turnId);
  return describeTurn(context, read());
}

/** A draft at the end of the branch becomes the new turn. */
function putTurn(
  tx: Transaction,
  conversation: ConversationRow,
  wanted: NewTurn,
  now: number,
): TurnRow {
  const all = turnsOf(tx, conversation.id);
  const last = lastOfBranch(all, conversation.branchId);
  const styleId = wanted.image?.styleId ?? null;
  const image = wanted.image
    ? { styleId, styleName: styleId ? requireStyle(tx, styleId).name : '' }
    : null;
  const content = { text: wanted.text, image, createdAt: now, updatedAt: now };
  if (!wanted.editOf && last?.state === 'draft') {
    if (!wanted.draft) assertAnswered(all.find(({ id }) => id === last.parentId));
    return tx.update(turns).set(content).where(eq(turns.id, last.id)).returning().get();
  }

  const limit = PLAYGROUND_LIMITS.turns;
  if (all.length >= limit) throw failure('conversation_full', { limit });
  const id = timeOrderedId('turn');
  if (!wanted.editOf && !wanted.draft) assertAnswered(last);
  const place = wanted.editOf
    ? branchAt(tx, conversation, wanted, id)
    : { branchId: conversation.branchId, parentId: last?.id, number: (last?.number ?? 0) + 1 };
  return tx
    .insert(turns)
    .values({ ...content, ...place, id, conversationId: conversation.id })
    .returning()
    .get();
}

function branchAt(
  tx: Transaction,
  conversation: ConversationRow,
  { editOf = '', draft }: NewTurn,
  turnId: string,
) {
  const { state, parentId, number } = requireTurn(tx, conversation.id, editOf);
  if (draft === true || state === 'draft') {
    throw invalidField('editOf', 'edit_of_draft');
  }
  const branchId = shortId('branch');
  copyVariables(tx, conversation.accountId, conversation.branchId, branchId);
  copyVariables(tx, conversation.accountId, editOf, turnId);
  return { branchId, parentId, number };
}

function assertAnswered(turn: TurnRow | undefined): void {
  if (turn?.state === 'generating') throw failure('turn_generating');
}

function titleFor(text: string): string | null {
  return shorten(text.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ').trim(), TITLE_LENGTH) || null;
}
