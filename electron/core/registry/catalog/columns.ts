import { integer, text } from 'drizzle-orm/sqlite-core';

/** The columns that the tables of prompts and of image styles both begin with. */
export const entryColumns = () => ({
  id: text().primaryKey(),
  name: text().notNull(),
  nameKey: text().notNull().unique(),
  enabled: integer({ mode: 'boolean' }).notNull().default(true),
  sortOrder: integer().notNull().default(0),
  revision: integer().notNull().default(1),
  createdAt: integer().notNull(),
  updatedAt: integer().notNull(),
});
