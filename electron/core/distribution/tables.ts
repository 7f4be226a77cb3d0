import { blob, index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { InstallToken } from '#shared/distribution/schemas.ts';
import { accounts, issuedBy } from '../accounts/tables.ts';
import { json } from '../database/columns.ts';
import { manifests } from '../files/tables.ts';
import { publishKeys } from '../keys/tables.ts';

export const installTokens = sqliteTable(
  'install_tokens',
  {
    id: text().primaryKey(),
    name: text().notNull(),
    tokenHash: text().notNull().unique(),
    accountId: text().references(() => accounts.id, { onDelete: 'cascade' }),
    /** The key that the same `login` gave. The token works only while that does. */
    keyId: text().references(() => publishKeys.id, { onDelete: 'cascade' }),
    scopes: json<InstallToken['scopes']>().notNull(),
    lastUsedAt: integer(),
    createdAt: integer().notNull(),
    issuerId: issuedBy(),
    /** The name of the one skill that it reads. Null for the whole catalog. */
    skill: text(),
    /** Only a token for one skill expires. */
    expiresAt: integer(),
  },
  (table) => [
    index('install_tokens_account_idx').on(table.accountId),
    index('install_tokens_key_idx').on(table.keyId),
  ],
);

/** Kept, since a client takes any change of a zip's bytes for an update. */
export const archives = sqliteTable('skill_archives', {
  manifest: text()
    .primaryKey()
    .references(() => manifests.digest, { onDelete: 'cascade' }),
  sha256: text().notNull(),
  bytes: blob({ mode: 'buffer' }).notNull(),
});

/** It refers to no other row: a machine still has what it installed when its token or the skill is gone. */
export const holdings = sqliteTable(
  'skill_installs',
  {
    id: text().primaryKey(),
    reporterId: text().notNull(),
    holder: text().notNull(),
    machine: text().notNull(),
    place: text().notNull(),
    digest: text().notNull(),
    version: integer().notNull(),
    reportedAt: integer().notNull(),
  },
  (table) => [
    index('skill_installs_reporter_idx').on(table.reporterId),
    index('skill_installs_digest_idx').on(table.digest),
  ],
);
