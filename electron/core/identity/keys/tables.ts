import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { accounts, issuedBy } from '../accounts/tables.ts';

export const publishKeys = sqliteTable('skill_publish_keys', {
  id: text().primaryKey(),
  name: text().notNull(),
  description: text().notNull().default(''),
  keyHash: text().notNull().unique(),
  keyPrefix: text().notNull(),
  /** The account whose machine has the key, if the key came from the device flow. */
  accountId: text().references(() => accounts.id, { onDelete: 'cascade' }),
  enabled: integer({ mode: 'boolean' }).notNull().default(true),
  expiresAt: integer(),
  submissionsPerHour: integer(),
  maxPendingItems: integer(),
  createdAt: integer().notNull(),
  lastUsedAt: integer(),
  lastUsedIp: text(),
  issuerId: issuedBy(),
});

export type KeyRow = typeof publishKeys.$inferSelect;
