import { sql } from 'drizzle-orm';
import { integer, primaryKey, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { ownedBy } from '#core/identity/accounts/tables.ts';

const namedColumns = () => ({
  id: text().primaryKey(),
  accountId: ownedBy(),
  name: text().notNull(),
  nameKey: text().notNull(),
  createdAt: integer().notNull(),
  updatedAt: integer().notNull(),
});

/** A deleted persona keeps its row, for the conversations that use it. */
export const personas = sqliteTable(
  'character',
  { ...namedColumns(), latestVersion: integer().notNull(), deletedAt: integer() },
  ({ accountId, nameKey }) => [
    uniqueIndex('character_account_name_uq')
      .on(accountId, nameKey)
      .where(sql`deleted_at is null`),
  ],
);

/** A persona's version never changes. */
export const personaVersions = sqliteTable(
  'character_version',
  {
    personaId: text('character_id')
      .notNull()
      .references(() => personas.id, { onDelete: 'cascade' }),
    version: integer('version_no').notNull(),
    createdAt: integer().notNull(),
    prompt: text().notNull(),
  },
  ({ personaId, version }) => [primaryKey({ columns: [personaId, version] })],
);

export const cards = sqliteTable(
  'account_user',
  { ...namedColumns(), description: text().notNull() },
  ({ accountId, nameKey }) => [uniqueIndex('account_user_account_name_uq').on(accountId, nameKey)],
);
