import { sql } from 'drizzle-orm';
import {
  index,
  integer,
  sqliteTable,
  text,
  uniqueIndex,
  type SQLiteColumn,
} from 'drizzle-orm/sqlite-core';
import { accounts } from '#core/identity/accounts/tables.ts';
import { mcpServers, serverColumns } from '#core/mcp/servers/tables.ts';
import { json } from '#core/platform/database/columns.ts';
import { skills } from '#core/registry/skills/tables.ts';
import { items } from '#core/registry/submissions/tables.ts';
import { prompts } from '../prompts/tables.ts';

/** The parts of an item that are copied from the catalog, by name. */
export type Fields = Record<string, unknown>;

const ownColumns = (sourceColumn: string, source: () => SQLiteColumn) => ({
  id: text().primaryKey(),
  /** The item's author. */
  userId: text()
    .notNull()
    .references(() => accounts.id, { onDelete: 'cascade' }),
  /** The workspace's id is empty for the author's personal items. */
  workspaceId: text().notNull().default(''),
  name: text().notNull(),
  nameKey: text().notNull(),
  sourceId: text(sourceColumn).references(source, { onDelete: 'set null' }),
  revision: integer().notNull().default(1),
  createdAt: integer().notNull(),
  updatedAt: integer().notNull(),
  /** The digest of the source's fields when an update was last skipped. */
  skippedSource: text(),
  /** The source's fields when they were last copied, which are the base of the next update. */
  sourceFields: json<Fields>(),
});

/** A name and a source are each unique among one person's items, and among one workspace's. */
function ownIndexes(
  name: string,
  columns: Record<keyof ReturnType<typeof ownColumns>, SQLiteColumn>,
) {
  const { userId, workspaceId, nameKey, sourceId, updatedAt } = columns;
  const [isPersonal, isShared] = [sql`workspace_id = ''`, sql`workspace_id <> ''`];
  return [
    index(`idx_${name}_user`).on(userId, updatedAt),
    index(`idx_${name}_workspace`).on(workspaceId, updatedAt),
    index(`idx_${name}_source`).on(sourceId),
    uniqueIndex(`${name}_personal_name_uq`).on(userId, nameKey).where(isPersonal),
    uniqueIndex(`${name}_workspace_name_uq`).on(workspaceId, nameKey).where(isShared),
    uniqueIndex(`${name}_personal_source_uq`).on(userId, sourceId).where(isPersonal),
    uniqueIndex(`${name}_workspace_source_uq`).on(workspaceId, sourceId).where(isShared),
  ];
}

/** This table has no column that could hold or name a file, and must never gain one. */
export const ownSkills = sqliteTable(
  'user_skills',
  {
    ...ownColumns('source_skill_id', () => skills.id),
    description: text().notNull(),
    icon: text().notNull().default(''),
    proposedItemId: text().references(() => items.id, { onDelete: 'set null' }),
    instructions: text().notNull(),
    /** The version that `sourceFields` were taken from. */
    sourceVersion: integer(),
    /**
     * The digest of the source version. It is no foreign key, since a recall must be found after
     * the skill is deleted.
     */
    sourceDigest: text(),
    /** The proposals since then that were approved, or may still be. Their items may have been deleted. */
    proposals: json<{ itemId: string; digest: string | null }[]>(),
    /** Identifies the recall in spite of which a member chose to keep the copy. */
    keptRecall: text(),
  },
  (table) => [
    ...ownIndexes('user_skills', table),
    index('idx_user_skills_proposal').on(table.proposedItemId),
  ],
);

export const ownPrompts = sqliteTable(
  'user_prompts',
  {
    ...ownColumns('source_prompt_id', () => prompts.id),
    description: text().notNull().default(''),
    content: text().notNull(),
  },
  (table) => ownIndexes('user_prompts', table),
);

export const ownServers = sqliteTable(
  'user_mcp_servers',
  { ...ownColumns('source_server_id', () => mcpServers.id), ...serverColumns() },
  (table) => ownIndexes('user_mcp_servers', table),
);

export const OWN_TABLES = { skills: ownSkills, prompts: ownPrompts, mcpServers: ownServers };

export type OwnTable = (typeof OWN_TABLES)[keyof typeof OWN_TABLES];
export type OwnRow = OwnTable['$inferSelect'];
export type OwnSkillRow = typeof ownSkills.$inferSelect;
