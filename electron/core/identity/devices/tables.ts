import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { accounts } from '../accounts/tables.ts';

/** A machine that is asking for a key. The key is made when it is collected, so it is never stored. */
export const deviceGrants = sqliteTable('device_grants', {
  id: text().primaryKey(),
  deviceCodeHash: text().notNull().unique(),
  userCode: text().notNull().unique(),
  machine: text().notNull(),
  person: text().notNull(),
  address: text().notNull(),
  status: text({ enum: ['pending', 'approved', 'denied'] }).notNull(),
  approverId: text().references(() => accounts.id, { onDelete: 'cascade' }),
  /** The account that will own the key, or null for a person without an account. */
  accountId: text().references(() => accounts.id, { onDelete: 'cascade' }),
  polledAt: integer(),
  expiresAt: integer().notNull(),
  createdAt: integer().notNull(),
});
