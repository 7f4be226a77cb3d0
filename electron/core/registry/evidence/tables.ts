import { integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { manifests } from '#core/platform/files/tables.ts';

/** What a later domain has found out about some files. Each source has one row for a digest. */
export const evidence = sqliteTable(
  'review_evidence',
  {
    digest: text()
      .notNull()
      .references(() => manifests.digest, { onDelete: 'cascade' }),
    source: text().notNull(),
    concerns: integer().notNull(),
    isUnfinished: integer({ mode: 'boolean' }).notNull(),
  },
  ({ digest, source }) => [primaryKey({ columns: [digest, source] })],
);
