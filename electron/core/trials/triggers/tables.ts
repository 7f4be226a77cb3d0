import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { accounts } from '#core/identity/accounts/tables.ts';
import { json } from '#core/platform/database/columns.ts';
import { jobs } from '#core/platform/jobs/tables.ts';
import type { Failure } from '#shared/platform/errors/app-error.ts';
import type { Model, ModelParameters } from '#shared/trials/models/schemas.ts';
import type { TriggerCase, TriggerResult } from '#shared/trials/triggers/routes.ts';

/**
 * Cases are keyed by name, so that a skill can have them while it is still a draft or a pending
 * item.
 */
export const caseLists = sqliteTable('skill_trigger_cases', {
  skillName: text().primaryKey(),
  revision: integer().notNull(),
  updatedAt: integer().notNull(),
  cases: json<TriggerCase[]>('cases_json').notNull(),
});

export const runs = sqliteTable(
  'skill_trigger_runs',
  {
    id: text().primaryKey(),
    skillName: text().notNull(),
    /** The candidate's digest. An item's result thereby holds for the version that it becomes. */
    digest: text().notNull(),
    accountId: text().references(() => accounts.id, { onDelete: 'set null' }),
    jobId: text().references(() => jobs.id, { onDelete: 'set null' }),
    withCatalog: integer({ mode: 'boolean' }).notNull(),
    tokensIn: integer().notNull().default(0),
    tokensOut: integer().notNull().default(0),
    createdAt: integer().notNull(),
    model: json<Model>('model_json').notNull(),
    parameters: json<ModelParameters>('params_json').notNull(),
    failure: json<Failure>('failure_json'),
    results: json<TriggerResult[]>('results_json').notNull(),
    instructions: text().notNull(),
  },
  (table) => [
    index('skill_trigger_runs_skill_idx').on(table.skillName, table.digest),
    index('skill_trigger_runs_job_idx').on(table.jobId),
  ],
);

export type RunRow = typeof runs.$inferSelect;
