import type { ModelMessage, ToolResultPart } from 'ai';
import { eq } from 'drizzle-orm';
import type { Side, Snapshot } from '#shared/playground/turn-schemas.ts';
import type { Database } from '../database/connection.ts';
import { rowId } from '../database/paging.ts';
import { toolExecutions as calls } from '../mcp/tables.ts';
import { pathTo, repliesTo, turnsOf } from './queries.ts';
import { messages, type TurnRow } from './tables.ts';

/** For a call whose end was never recorded. A provider refuses a call that has no result. */
const NO_OUTPUT = {
  denied: 'The call was not made.',
  other: 'The call was interrupted. Its outcome is unknown.',
};

/** The replies that a turn builds on. Each side of a comparison has its own. Images are left out. */
export function earlierReplies(db: Database, turn: TurnRow, side: Side): string[] {
  const path = pathTo(turnsOf(db, turn.conversationId), turn.parentId).filter(
    ({ image }) => !image,
  );
  const active = repliesTo(db, path).filter((reply) => reply.active);
  return path.flatMap(({ id }) => {
    const on = (wanted: Side) =>
      active.find((reply) => reply.turnId === id && reply.side === wanted);
    return (on(side) ?? on('a'))?.id ?? [];
  });
}

/** A reply as a model is told of it: the user's message, then each step with the results of its calls. */
export function messagesOf(db: Database, replyId: string): ModelMessage[] {
  const made = db
    .select()
    .from(calls)
    .where(eq(calls.replyId, replyId))
    .orderBy(rowId(calls))
    .all();
  const rows = db
    .select()
    .from(messages)
    .where(eq(messages.replyId, replyId))
    .orderBy(messages.number)
    .all();

  return rows.flatMap(({ number, role, text, parts }): ModelMessage[] => {
    const results = made
      .filter(({ step }) => step === number)
      .map(({ toolCallId, toolName, status, output }): ToolResultPart => {
        const value = output ?? NO_OUTPUT[status === 'denied' ? status : 'other'];
        const type = status === 'success' ? 'text' : 'error-text';
        return { type: 'tool-result', toolCallId, toolName, output: { type, value } };
      });
    if (role === 'user') return [{ role, content: text }];
    const said = { role, content: parts ?? text };
    if (results.length > 0) return [said, { role: 'tool', content: results }];
    return text.trim() ? [said] : [];
  });
}

/** For people, and for counting. */
export function asPlainText({ role, content }: ModelMessage): Snapshot['messages'][number] {
  const pieces =
    typeof content === 'string'
      ? [content]
      : content.flatMap((part) => {
          if (part.type === 'tool-call') return `${part.toolName}(${JSON.stringify(part.input)})`;
          if (part.type === 'text') return part.text;
          const value = part.type === 'tool-result' && 'value' in part.output && part.output.value;
          return typeof value === 'string' ? value : [];
        });
  return { role: role === 'system' ? 'user' : role, text: pieces.join('\n\n') };
}
