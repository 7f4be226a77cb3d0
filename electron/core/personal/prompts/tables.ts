import { sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { entryColumns } from '#core/registry/catalog/columns.ts';

export const prompts = sqliteTable('prompts', {
  ...entryColumns(),
  description: text().notNull().default(''),
  icon: text().notNull().default(''),
  content: text().notNull(),
});
