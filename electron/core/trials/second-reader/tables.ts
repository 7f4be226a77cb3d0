import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { accounts } from '#core/identity/accounts/tables.ts';
import { json } from '#core/platform/database/columns.ts';
import { manifests } from '#core/platform/files/tables.ts';
import { jobs } from '#core/platform/jobs/tables.ts';
import type { Failure } from '#shared/platform/errors/app-error.ts';
import type { Model } from '#shared/trials/models/schemas.ts';
import { READER_LANGUAGES, type Claim, type Unread } from '#shared/trials/second-reader/schemas.ts';
import { profiles } from '../models/tables.ts';

/** The model that reads for review. There is one row while the second reader is on, and none otherwise. */
export const verifier = sqliteTable('llm_verifier', {
  profileId: text().references(() => profiles.id, { onDelete: 'set null' }),
  /** Where the admin agreed to send files. A profile that has moved elsewhere is sent nothing. */
  address: text().notNull(),
  readsEveryItem: integer({ mode: 'boolean' }).notNull(),
  dailyTokens: integer().notNull(),
  language: text({ enum: READER_LANGUAGES }).notNull(),
});

/** What one request covers. A part that is neither read nor failed has not been answered yet. */
export interface StoredPart {
  spans: Pick<Unread, 'path' | 'line' | 'endLine'>[];
  isRead?: boolean;
  failure?: Failure;
}

/**
 * A model's reading of some files, or of how they differ from a base. The two are kept apart, so
 * that a new base costs only a new reading of the change.
 */
export const readings = sqliteTable(
  'model_readings',
  {
    id: text().primaryKey(),
    digest: text()
      .notNull()
      .references(() => manifests.digest, { onDelete: 'cascade' }),
    /** The digest that the files are compared with. It is null in a reading of the files themselves. */
    base: text(),
    /** The admin who asked. It is null if a push set the reading off. */
    accountId: text().references(() => accounts.id, { onDelete: 'set null' }),
    jobId: text().references(() => jobs.id, { onDelete: 'set null' }),
    dropped: integer().notNull().default(0),
    tokensIn: integer().notNull().default(0),
    tokensOut: integer().notNull().default(0),
    /** The tokens that were spent with no admin asking, on the day of `unaskedAt`. */
    unaskedTokens: integer().notNull().default(0),
    unaskedAt: integer().notNull().default(0),
    isCostEstimated: integer({ mode: 'boolean' }).notNull().default(false),
    createdAt: integer().notNull(),
    model: json<Model>('model_json').notNull(),
    /** Why the reading stopped before its last part. */
    failure: json<Failure>('failure_json'),
    /** This is null until the job has divided the text. */
    parts: json<StoredPart[]>('parts_json'),
    /** What is in no part. */
    skipped: json<Unread[]>('skipped_json').notNull().default([]),
    claims: json<Claim[]>('claims_json').notNull().default([]),
  },
  (table) => [
    index('model_readings_digest_idx').on(table.digest),
    index('model_readings_job_idx').on(table.jobId),
    index('model_readings_unasked_idx').on(table.unaskedAt),
  ],
);

export type VerifierRow = typeof verifier.$inferSelect;
export type ReadingRow = typeof readings.$inferSelect;
