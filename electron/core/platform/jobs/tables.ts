import { index, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { JobType } from '#shared/platform/contract-types.ts';
import { JOB_STATUSES } from '#shared/platform/jobs/routes.ts';
import type { TemplateValues } from '#shared/platform/template.ts';
import { idOfTable, json } from '../database/columns.ts';

/** Work that must survive a restart. */
export const jobs = sqliteTable(
  'runtime_job',
  {
    id: text().primaryKey(),
    jobType: text().$type<JobType>().notNull(),
    accountId: text()
      .notNull()
      .references(() => idOfTable('account'), { onDelete: 'cascade' }),
    scopeType: text().notNull(),
    scopeKey: text().notNull(),
    dedupeKey: text(),
    subject: text().notNull().default(''),
    status: text({ enum: JOB_STATUSES }).notNull().default('pending'),
    /** If this is set, the job waits this long and runs again, however it ends. */
    repeatMs: integer(),
    attemptCount: integer().notNull().default(0),
    maxAttempts: integer().notNull().default(5),
    availableAt: integer().notNull(),
    startedAt: integer(),
    finishedAt: integer(),
    /** Identifies one attempt, so that an attempt which lost its lease can record nothing. */
    leaseOwner: text(),
    leaseUntil: integer(),
    basedOnRevision: integer(),
    progressCurrent: integer().notNull().default(0),
    progressTotal: integer(),
    lastError: text(),
    lastErrorCode: text(),
    lastErrorDetails: json<TemplateValues>('last_error_details_json'),
    createdAt: integer().notNull(),
    updatedAt: integer().notNull(),
    result: json<Record<string, unknown>>('result_json'),
    payload: json('payload_json').notNull().default({}),
  },
  (table) => [
    index('runtime_job_due_idx').on(table.status, table.availableAt),
    index('runtime_job_scope_idx').on(table.scopeKey, table.createdAt),
    uniqueIndex('runtime_job_account_type_dedupe_uq').on(
      table.accountId,
      table.jobType,
      table.dedupeKey,
    ),
  ],
);

/** A scope's lease is what keeps its jobs from running side by side. */
export const scopes = sqliteTable(
  'runtime_scope_state',
  {
    accountId: text()
      .notNull()
      .references(() => idOfTable('account'), { onDelete: 'cascade' }),
    scopeType: text().notNull(),
    scopeKey: text().notNull(),
    /** Counts the scope's jobs that succeeded. */
    revision: integer().notNull().default(0),
    leaseOwner: text(),
    leaseUntil: integer(),
    lastProcessedAt: integer(),
    lastSuccessJobId: text(),
    updatedAt: integer().notNull(),
  },
  (table) => [
    uniqueIndex('runtime_scope_state_account_scope_uq').on(
      table.accountId,
      table.scopeType,
      table.scopeKey,
    ),
    index('runtime_scope_state_lease_idx').on(table.leaseUntil),
  ],
);

export type JobRow = typeof jobs.$inferSelect;
