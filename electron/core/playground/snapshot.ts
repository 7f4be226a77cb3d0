import { hash } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import { failure } from '#shared/errors/app-error.ts';
import type { UsedSkill } from '#shared/playground/sources.ts';
import type { Snapshot } from '#shared/playground/turn-schemas.ts';
import { estimateTokens } from '#shared/skill-md/tokens.ts';
import type { Database } from '../database/connection.ts';
import { asPlainText, messagesOf } from './history.ts';
import type { Plan } from './plan.ts';
import { messages, snapshots, type ReplyRow } from './tables.ts';

/** Call it in the transaction that makes the reply. Returns an estimate of its tokens. */
export function freeze(
  db: Database,
  { replyId, historyIds, ingredients, message, skills }: Plan,
): number {
  const { instructions, tools } = ingredients;
  const given = promptOf(db, historyIds, skills, message);
  const texts = [
    instructions,
    ...tools.map((tool) => JSON.stringify(tool)),
    ...given.map(({ text }) => text),
  ];
  const digest = hash('sha256', JSON.stringify({ instructions, tools, messages: given }));
  const tokenEstimate = estimateTokens(texts.join(''));
  db.insert(snapshots).values({ replyId, historyIds, ingredients, digest, tokenEstimate }).run();
  return tokenEstimate;
}

export function readSnapshot(db: Database, reply: ReplyRow): Snapshot {
  const found = db
    .select()
    .from(snapshots)
    .innerJoin(messages, and(eq(messages.replyId, snapshots.replyId), eq(messages.number, 0)))
    .where(eq(snapshots.replyId, reply.id))
    .get();
  if (!found) throw failure('reply_not_found');
  const { ingredients, historyIds, ...sums } = found.prompt_snapshot;
  return {
    ...reply,
    ...ingredients,
    ...sums,
    messages: promptOf(db, historyIds, reply.skills, found.message.text),
  };
}

function promptOf(
  db: Database,
  historyIds: string[],
  skills: UsedSkill[],
  text: string,
): Snapshot['messages'] {
  return [...messagesOf(db, historyIds, skills).map(asPlainText), { role: 'user', text }];
}
