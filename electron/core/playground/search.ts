import { eq, or, sql, type SQL } from 'drizzle-orm';
import { containing } from '../database/paging.ts';
import { conversations, messages, replies, turns } from './tables.ts';

/** Whether a conversation has the text in its title, a skill's name, or any turn or reply of any branch. */
export function mentioning(text: string): SQL | undefined {
  const { id, title, skills, comparison } = conversations;
  const isItsTurn = eq(turns.conversationId, id);
  return or(
    containing(text, title, sql`${comparison} ->> '$.a.name'`, sql`${comparison} ->> '$.b.name'`),
    sql`exists (select 1 from json_each(${skills}) where ${containing(text, sql`value ->> 'name'`)})`,
    sql`exists (select 1 from ${turns} where ${isItsTurn} and ${containing(text, turns.text)})`,
    sql`exists (select 1 from ${turns}
      join ${replies} on ${eq(replies.turnId, turns.id)}
      join ${messages} on ${eq(messages.replyId, replies.id)}
      where ${isItsTurn} and ${containing(text, messages.text)})`,
  );
}
