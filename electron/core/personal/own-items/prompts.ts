import { eq } from 'drizzle-orm';
import type { z } from 'zod';
import { promptSchemas } from '#shared/personal/own-items/schemas.ts';
import { variablesOf } from '#shared/personal/prompts/variables.ts';
import { prompts } from '../prompts/tables.ts';
import { itemOperations } from './items.ts';
import type { Kind } from './kind.ts';
import { ownPrompts } from './tables.ts';

const fieldsOf = ({ description, content }: { description: string; content: string }) => ({
  description,
  content,
});

const kind: Kind<typeof ownPrompts> = {
  table: ownPrompts,
  idPrefix: 'upm',
  text: { body: 'content', schema: promptSchemas.changes },
  findSource(db, id) {
    const prompt = db.select().from(prompts).where(eq(prompts.id, id)).get();
    return prompt?.enabled ? { id, name: prompt.name, fields: fieldsOf(prompt) } : undefined;
  },
  fieldsOf,
  columnsFor: (_context, fields) => fields,
};

export const ownPromptOperations = itemOperations(kind, {
  create: (_context, fields: z.infer<typeof promptSchemas.created>) => fields,
  change: (_context, _actor, _row, changes: z.infer<typeof promptSchemas.changes>) => changes,
  describe: (_db, { content }) => ({ content, variables: variablesOf(content) }),
});
