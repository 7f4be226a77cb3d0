import { eq, or, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { conversations, messages, replies, turns } from './tables.ts';

/** Whether a conversation has the text in its title, a skill's name, or any turn or reply of any branch. */
export function mentioning(text: string): SQL | undefined {
  const { id, title, skills, comparison } = conversations;
  const isItsTurn = eq(turns.conversationId, id);
  const has = (column: SQLWrapper) =>
    sql`instr(lowercase(ifnull(${column}, '')), ${text.toLowerCase()}) > 0`;
  return or(
    ...[title, sql`${comparison} ->> '$.a.name'`, sql`${comparison} ->> '$.b.name'`].map(has),
    sql`exists (select 1 from json_each(${skills}) where ${has(sql`value ->> 'name'`)})`,
    sql`exists (select 1 from ${turns} where ${isItsTurn} and ${has(turns.text)})`,
    sql`exists (select 1 from ${turns}
      join ${replies} on ${eq(replies.turnId, turns.id)}
      join ${messages} on ${eq(messages.replyId, replies.id)}
      where ${isItsTurn} and ${has(messages.text)})`,
  );
}
