import { eq, sql } from 'drizzle-orm';
import type { Acting } from '../audit/record.ts';
import { commitFor, type Context } from '../context.ts';
import type { Database } from '../database/connection.ts';
import type { Plan } from './plan.ts';
import { messages, replies } from './tables.ts';
import type { Writer } from './writers.ts';

/** What each part of writing one reply works with. */
export interface Writing {
  context: Context;
  actor: Acting;
  plan: Plan;
  writer: Writer;
  /** Fires when the user stops the reply, or Skilldesk stops. */
  signal: AbortSignal;
}

export function record<Result>(
  { context, actor }: Writing,
  change: (db: Database, now: number) => Result,
) {
  return commitFor(context, actor.id, ['conversations'], change);
}

/** For a change in what is live, which no transaction announces. */
export function announce({ context, actor }: Writing): void {
  context.events.personal.announce({ accountId: actor.id, topics: ['conversations'] });
}

/** Call it inside a transaction. */
export function storeStep(
  db: Database,
  { plan, writer }: Writing,
  now: number,
  parts?: typeof messages.$inferInsert.parts,
): void {
  const { step } = writer;
  writer.step = undefined;
  if (!step || !(step.text || step.reasoning || parts)) return;
  db.insert(messages)
    .values({ ...step, parts, replyId: plan.replyId, role: 'assistant', createdAt: now })
    .run();
}

export function countTokens(
  db: Database,
  { plan }: Writing,
  spent: { tokensIn: number; tokensOut: number },
): void {
  db.update(replies)
    .set({
      tokensIn: sql`${replies.tokensIn} + ${Math.round(spent.tokensIn)}`,
      tokensOut: sql`${replies.tokensOut} + ${Math.round(spent.tokensOut)}`,
    })
    .where(eq(replies.id, plan.replyId))
    .run();
}
