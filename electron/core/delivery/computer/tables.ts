import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** The projects and other folders that the owner added. */
export const computerFolders = sqliteTable('computer_folders', {
  id: text().primaryKey(),
  path: text().notNull().unique(),
  createdAt: integer().notNull(),
});
