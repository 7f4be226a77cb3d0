import { integer, primaryKey, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { json } from '#core/platform/database/columns.ts';
import type { Actor } from '#shared/platform/actor.ts';
import type { PrintedFinding } from '#shared/registry/findings/schemas.ts';
import { kindColumn } from '../skills/kind-column.ts';
import { skills } from '../skills/tables.ts';

/**
 * Acceptances are keyed by the skill's name, since a finding may be accepted while a new skill is
 * still under review.
 */
export const acceptances = sqliteTable(
  'accepted_findings',
  {
    id: text().primaryKey(),
    skill: text().notNull(),
    fingerprint: text().notNull(),
    finding: json<PrintedFinding>().notNull(),
    note: text().notNull(),
    reviewer: json<Actor>().notNull(),
    createdAt: integer().notNull(),
    kind: kindColumn(),
  },
  (table) => [uniqueIndex('accepted_findings_uq').on(table.skill, table.kind, table.fingerprint)],
);

/** The dangers and warnings that the last re-check found in each skill's published version. */
export const publishedFindings = sqliteTable(
  'library_findings',
  {
    skillId: text()
      .notNull()
      .references(() => skills.id, { onDelete: 'cascade' }),
    fingerprint: text().notNull(),
    version: integer().notNull(),
    /** The position of the finding's level in LEVELS. */
    rank: integer().notNull(),
    finding: json<PrintedFinding>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.skillId, table.fingerprint] })],
);
