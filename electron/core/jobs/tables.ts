import { index, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { accounts } from '../accounts/tables.ts';

/** Work that must survive a restart. */
export const jobs = sqliteTable(
  'runtime_job',
  {
    id: text().primaryKey(),
    jobType: text().notNull(),
    accountId: text()
      .notNull()
      .references(() => accounts.id),
    dedupeKey: text(),
    status: text({ enum: ['pending', 'running', 'retry_waiting'] }).notNull(),
    attemptCount: integer().notNull().default(0),
    availableAt: integer().notNull(),
    startedAt: integer(),
    finishedAt: integer(),
    resultJson: text({ mode: 'json' }),
    lastError: text(),
    createdAt: integer().notNull(),
    updatedAt: integer().notNull(),
  },
  (table) => [
    index('runtime_job_due_idx').on(table.status, table.availableAt),
    uniqueIndex('runtime_job_account_type_dedupe_uq').on(
      table.accountId,
      table.jobType,
      table.dedupeKey,
    ),
  ],
);
