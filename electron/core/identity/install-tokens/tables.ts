import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { json } from '#core/platform/database/columns.ts';
import type { InstallToken } from '#shared/identity/install-tokens/schemas.ts';
import { accounts, issuedBy } from '../accounts/tables.ts';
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
    /** The name of the one skill that the token reads, or null for the whole catalog. */
    skill: text(),
    /** Only a token for one skill expires. */
    expiresAt: integer(),
  },
  (table) => [
    index('install_tokens_account_idx').on(table.accountId),
    index('install_tokens_key_idx').on(table.keyId),
  ],
);
