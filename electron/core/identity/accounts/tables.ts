import { sql } from 'drizzle-orm';
import { index, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { ACCOUNT_STATUSES, ROLES } from '#shared/identity/accounts/schemas.ts';

export const accounts = sqliteTable(
  'account',
  {
    id: text().primaryKey(),
    name: text().notNull(),
    nameKey: text().notNull().unique(),
    role: text({ enum: ROLES }).notNull().default('user'),
    status: text({ enum: ACCOUNT_STATUSES }).notNull().default('active'),
    isDefault: integer({ mode: 'boolean' }).notNull().default(false),
    passwordHash: text(),
    createdAt: integer().notNull(),
    updatedAt: integer().notNull(),
  },
  (table) => [
    uniqueIndex('account_default_uq')
      .on(table.isDefault)
      .where(sql`is_default = 1`),
  ],
);

/** The column for who made a credential, and so has seen it. `revokeIssuedExcept` goes by it. */
export const issuedBy = () => text().references(() => accounts.id, { onDelete: 'set null' });

export const accountTokens = sqliteTable(
  'account_tokens',
  {
    id: text().primaryKey(),
    accountId: text()
      .notNull()
      .references(() => accounts.id, { onDelete: 'cascade' }),
    /** A `link` or a `reset` is no bearer token: it is traded once for a `session`. */
    kind: text({ enum: ['session', 'api', 'link', 'reset'] }).notNull(),
    name: text().notNull().default(''),
    tokenHash: text().notNull().unique(),
    issuerId: issuedBy(),
    expiresAt: integer(),
    lastUsedAt: integer(),
    createdAt: integer().notNull(),
  },
  (table) => [index('account_tokens_account_idx').on(table.accountId)],
);

export const invites = sqliteTable('account_invites', {
  id: text().primaryKey(),
  codeHash: text().notNull().unique(),
  name: text().notNull(),
  role: text({ enum: ROLES }).notNull(),
  /** The token works only while its issuer is an active admin. */
  issuerId: text()
    .notNull()
    .references(() => accounts.id, { onDelete: 'cascade' }),
  expiresAt: integer().notNull(),
  createdAt: integer().notNull(),
});

export type AccountRow = typeof accounts.$inferSelect;

/** The column of a row that goes when its account does. */
export const ownedBy = () =>
  text()
    .notNull()
    .references(() => accounts.id, { onDelete: 'cascade' });
