import { sql } from 'drizzle-orm';
import {
  index,
  integer,
  primaryKey,
  sqliteTable,
  text,
  uniqueIndex,
} from 'drizzle-orm/sqlite-core';
import type { Actor } from '#shared/audit/routes.ts';
import type { Origin } from '#shared/skills/schemas.ts';
import { manifests } from '../files/tables.ts';

export const skills = sqliteTable(
  'skills',
  {
    id: text().primaryKey(),
    name: text().notNull(),
    latestVersion: integer().notNull(),
    publishedVersion: integer(),
    createdAt: integer().notNull(),
    updatedAt: integer().notNull(),
  },
  () => [uniqueIndex('skills_name_uq').on(sql`lower(trim(name))`)],
);

/** Immutable. Only `addVersion` inserts here. */
export const skillVersions = sqliteTable(
  'skill_versions',
  {
    skillId: text()
      .notNull()
      .references(() => skills.id, { onDelete: 'cascade' }),
    version: integer().notNull(),
    manifest: text()
      .notNull()
      .references(() => manifests.digest),
    description: text().notNull(),
    declaredVersion: text(),
    origin: text({ mode: 'json' }).$type<Origin>().notNull(),
    author: text({ mode: 'json' }).$type<Actor>().notNull(),
    createdAt: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.skillId, table.version] }),
    index('skill_versions_manifest_idx').on(table.manifest),
  ],
);

/** Edits that are not a version yet. A skill has at most one that is not displaced. */
export const skillDrafts = sqliteTable(
  'skill_drafts',
  {
    id: text().primaryKey(),
    skillId: text()
      .notNull()
      .references(() => skills.id, { onDelete: 'cascade' }),
    manifest: text()
      .notNull()
      .references(() => manifests.digest),
    /** The version that was made over these edits. They stay, so that they can be recovered. */
    displacedBy: integer(),
    updatedAt: integer().notNull(),
  },
  (table) => [
    uniqueIndex('skill_drafts_open_uq')
      .on(table.skillId)
      .where(sql`displaced_by is null`),
    index('skill_drafts_manifest_idx').on(table.manifest),
  ],
);
