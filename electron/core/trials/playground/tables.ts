import type { AssistantContent } from 'ai';
import { sql } from 'drizzle-orm';
import {
  index,
  integer,
  primaryKey,
  sqliteTable,
  text,
  uniqueIndex,
} from 'drizzle-orm/sqlite-core';
import { ownedBy } from '#core/identity/accounts/tables.ts';
import { exactJson, json } from '#core/platform/database/columns.ts';
import { blobs } from '#core/platform/files/tables.ts';
import { IMAGE_TYPES } from '#shared/personal/image-styles/routes.ts';
import type { Failure } from '#shared/platform/errors/app-error.ts';
import type { Model } from '#shared/trials/models/schemas.ts';
import { CONVERSATION_STATUSES, PERSONA_SYNCS } from '#shared/trials/playground/schemas.ts';
import type { Source, UsedSkill } from '#shared/trials/playground/sources.ts';
import {
  REPLY_STATUSES,
  SIDES,
  TURN_STATES,
  type PromptParts,
  type Turn,
} from '#shared/trials/playground/turn-schemas.ts';
import { VARIABLE_SCOPES } from '#shared/trials/playground/variable-routes.ts';
import { cards, personas } from '../personas/tables.ts';

/** An attached skill. Its name is a copy, for when the skill is gone. */
export interface Attached {
  source: Source;
  name: string;
}

export const conversations = sqliteTable(
  'session',
  {
    id: text().primaryKey(),
    accountId: ownedBy(),
    title: text(),
    status: text({ enum: CONVERSATION_STATUSES }).notNull().default('active'),
    branchId: text().notNull(),
    personaId: text('character_id').references(() => personas.id, { onDelete: 'set null' }),
    personaVersion: integer('character_version_no'),
    personaSync: text('character_sync_policy', { enum: PERSONA_SYNCS }).notNull().default('pin'),
    cardId: text('user_id').references(() => cards.id, { onDelete: 'set null' }),
    createdAt: integer().notNull(),
    updatedAt: integer().notNull(),
    skills: json<Attached[]>('skills_json').notNull().default([]),
    comparison: json<{ a: Attached; b: Attached | null }>('comparison_json'),
    serverIds: json<string[]>('server_ids_json'),
    card: json<{ name: string; description: string }>('user_snapshot_json'),
  },
  (table) => [index('session_account_idx').on(table.accountId, table.status, table.updatedAt)],
);

const conversationId = () =>
  text('session_id').references(() => conversations.id, { onDelete: 'cascade' });

/**
 * Turns form a tree: an edit stands beside its turn, and begins a branch. A sent turn's text never
 * changes.
 */
export const turns = sqliteTable(
  'floor',
  {
    id: text().primaryKey(),
    conversationId: conversationId().notNull(),
    number: integer('floor_no').notNull(),
    branchId: text().notNull(),
    parentId: text('parent_floor_id'),
    state: text({ enum: TURN_STATES }).notNull().default('draft'),
    createdAt: integer().notNull(),
    updatedAt: integer().notNull(),
    image: json<NonNullable<Turn['image']>>('image_json'),
    text: text().notNull(),
  },
  (table) => [
    uniqueIndex('floor_session_branch_no_uq').on(
      table.conversationId,
      table.branchId,
      table.number,
    ),
  ],
);

/** A reply is one version of the answer to a turn, on one side of a comparison. */
export const replies = sqliteTable(
  'message_page',
  {
    id: text().primaryKey(),
    turnId: text('floor_id')
      .notNull()
      .references(() => turns.id, { onDelete: 'cascade' }),
    side: text({ enum: SIDES }).notNull(),
    version: integer().notNull(),
    active: integer('is_active', { mode: 'boolean' }).notNull(),
    status: text({ enum: REPLY_STATUSES }).notNull().default('generating'),
    tokensIn: integer('token_in').notNull().default(0),
    tokensOut: integer('token_out').notNull().default(0),
    image: text().references(() => blobs.sha256),
    imageType: text({ enum: IMAGE_TYPES }),
    createdAt: integer().notNull(),
    updatedAt: integer().notNull(),
    failure: json<Failure>('failure_json'),
    model: json<Model>('model_json').notNull(),
    skills: json<(UsedSkill & { compared: boolean })[]>('skills_json').notNull(),
  },
  ({ turnId, side, version, status, image }) => [
    uniqueIndex('message_page_floor_side_version_uq').on(turnId, side, version),
    uniqueIndex('message_page_floor_side_active_uq')
      .on(turnId, side)
      .where(sql`is_active = 1`),
    index('message_page_generating_idx')
      .on(status)
      .where(sql`status = 'generating'`),
    index('message_page_image_idx').on(image),
  ],
);

const replyId = () =>
  text('page_id')
    .notNull()
    .references(() => replies.id, { onDelete: 'cascade' });

/** Number 0 is the user's message as it was sent. The rest are the model's steps. */
export const messages = sqliteTable(
  'message',
  {
    replyId: replyId(),
    number: integer('seq').notNull(),
    role: text({ enum: ['user', 'assistant'] }).notNull(),
    createdAt: integer().notNull(),
    text: text('content').notNull(),
    reasoning: text().notNull().default(''),
    /** The step as the SDK gave it, to be sent back. It is null for a step that was cut short. */
    parts: exactJson<AssistantContent>('parts_json'),
  },
  (table) => [primaryKey({ columns: [table.replyId, table.number] })],
);

export const snapshots = sqliteTable('prompt_snapshot', {
  replyId: replyId().primaryKey(),
  digest: text('prompt_digest').notNull(),
  tokenEstimate: integer().notNull(),
  /** The replies that came before. They no longer change, so their messages need no copy. */
  historyIds: json<string[]>('history_json').notNull(),
  ingredients: exactJson<PromptParts>('ingredients_json').notNull(),
});

export const variables = sqliteTable(
  'variable',
  {
    id: text().primaryKey(),
    accountId: ownedBy(),
    conversationId: conversationId(),
    scope: text({ enum: VARIABLE_SCOPES }).notNull(),
    /** The scope's id is empty for the global scope. */
    scopeId: text().notNull(),
    key: text().notNull(),
    updatedAt: integer().notNull(),
    value: text().notNull(),
  },
  (table) => [
    uniqueIndex('variable_scope_key_uq').on(table.accountId, table.scopeId, table.key),
    index('variable_session_idx').on(table.conversationId),
  ],
);

export type ConversationRow = typeof conversations.$inferSelect;
export type TurnRow = typeof turns.$inferSelect;
export type ReplyRow = typeof replies.$inferSelect;
