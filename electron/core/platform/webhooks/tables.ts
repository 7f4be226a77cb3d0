import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { LANGUAGES } from '#shared/platform/desktop-bridge.ts';
import { WEBHOOK_FORMATS, type Webhook } from '#shared/platform/webhooks/routes.ts';
import { json } from '../database/columns.ts';

export const webhooks = sqliteTable('webhooks', {
  id: text().primaryKey(),
  name: text().notNull(),
  /** The part of the address that is no secret. */
  origin: text().notNull(),
  sealedUrl: text().notNull(),
  sealedSecret: text(),
  format: text({ enum: WEBHOOK_FORMATS }).notNull(),
  events: json<Webhook['events']>().notNull(),
  language: text({ enum: LANGUAGES }).notNull().default('en'),
  enabled: integer({ mode: 'boolean' }).notNull().default(true),
  createdAt: integer().notNull(),
});

export type WebhookRow = typeof webhooks.$inferSelect;
