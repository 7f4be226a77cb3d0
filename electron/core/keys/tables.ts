import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';

export const publishKeys = sqliteTable('skill_publish_keys', {
  id: text().primaryKey(),
  name: text().notNull(),
  description: text().notNull().default(''),
  keyHash: text().notNull().unique(),
  keyPrefix: text().notNull(),
  enabled: integer({ mode: 'boolean' }).notNull().default(true),
  expiresAt: integer(),
  submissionsPerHour: integer(),
  maxPendingItems: integer(),
  createdAt: integer().notNull(),
  lastUsedAt: integer(),
  lastUsedIp: text(),
});

export type KeyRow = typeof publishKeys.$inferSelect;
