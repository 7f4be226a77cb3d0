import { sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** Only the settings that were changed from their defaults. */
export const settings = sqliteTable('settings', {
  name: text().primaryKey(),
  value: text({ mode: 'json' }).notNull(),
});
