import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { Actor } from '#shared/platform/actor.ts';
import type { AuditAction } from '#shared/platform/contract-types.ts';
import { json } from '../database/columns.ts';

/**
 * The log is append-only. Names are copies and nothing is a foreign key, so entries outlive their
 * subjects.
 */
export const auditEntries = sqliteTable(
  'audit_entries',
  {
    id: text().primaryKey(),
    action: text().$type<AuditAction>().notNull(),
    actorKind: text().$type<Actor['kind']>().notNull(),
    actorId: text().notNull(),
    actorName: text().notNull(),
    address: text(),
    targetId: text().notNull(),
    targetName: text().notNull(),
    details: json<Record<string, unknown>>().notNull(),
    createdAt: integer().notNull(),
  },
  (table) => [
    index('audit_entries_created_idx').on(table.createdAt),
    index('audit_entries_action_idx').on(table.action, table.createdAt),
    index('audit_entries_actor_idx').on(table.actorId, table.action, table.createdAt),
    index('audit_entries_target_idx').on(table.targetId),
  ],
);
