import { sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { json } from '../database/columns.ts';

/** This table holds only the settings that were changed from their defaults. */
export const settings = sqliteTable('settings', {
  name: text().primaryKey(),
  value: json().notNull(),
});
