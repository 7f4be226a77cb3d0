import { sql } from 'drizzle-orm';
import { index, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { ROLES } from '#shared/accounts/routes.ts';

export const accounts = sqliteTable(
  'account',
  {
    id: text().primaryKey(),
    name: text().notNull(),
    role: text({ enum: ROLES }).notNull().default('user'),
    status: text({ enum: ['active', 'disabled'] })
      .notNull()
      .default('active'),
    isDefault: integer({ mode: 'boolean' }).notNull().default(false),
    createdAt: integer().notNull(),
    updatedAt: integer().notNull(),
  },
  (table) => [
    uniqueIndex('account_default_uq')
      .on(table.isDefault)
      .where(sql`is_default = 1`),
  ],
);

export const accountTokens = sqliteTable(
  'account_tokens',
  {
    id: text().primaryKey(),
    accountId: text()
      .notNull()
      .references(() => accounts.id, { onDelete: 'cascade' }),
    /** A `link` is no bearer token: it is traded once for a `session`. */
    kind: text({ enum: ['session', 'link'] }).notNull(),
    tokenHash: text().notNull().unique(),
    expiresAt: integer().notNull(),
    createdAt: integer().notNull(),
  },
  (table) => [index('account_tokens_account_idx').on(table.accountId)],
);
