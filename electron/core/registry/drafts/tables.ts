import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { accounts } from '#core/identity/accounts/tables.ts';
import { manifests } from '#core/platform/files/tables.ts';
import { kindColumn } from '../skills/kind-column.ts';
import { skills } from '../skills/tables.ts';

/**
 * A draft is one person's edits that are not a version yet. A newer version displaces them, and
 * leaves them whole.
 */
export const drafts = sqliteTable(
  'skill_drafts',
  {
    id: text().primaryKey(),
    accountId: text()
      .notNull()
      .references(() => accounts.id, { onDelete: 'cascade' }),
    /** For a new skill, this and `baseVersion` are null. */
    skillId: text().references(() => skills.id, { onDelete: 'cascade' }),
    baseVersion: integer(),
    name: text().notNull(),
    manifest: text()
      .notNull()
      .references(() => manifests.digest),
    /** Whether the manifest differs from the base version's. */
    edited: integer({ mode: 'boolean' }).notNull(),
    revision: integer().notNull(),
    createdAt: integer().notNull(),
    updatedAt: integer().notNull(),
    /** The files as the last merge with conflicts left them, which tells its markers from the authors' own lines. */
    markedManifest: text().references(() => manifests.digest),
    kind: kindColumn(),
  },
  (table) => [
    index('skill_drafts_skill_idx').on(table.skillId),
    index('skill_drafts_manifest_idx').on(table.manifest),
    index('skill_drafts_marked_idx').on(table.markedManifest),
  ],
);
