import { primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { json } from '#core/platform/database/columns.ts';
import { manifests } from '#core/platform/files/tables.ts';
import type { Licence } from '#shared/registry/capabilities/card.ts';

/**
 * The licence of the repository that some files were pushed from. It is no part of those files, so it
 * cannot be worked out again. Each submitter has a row, so that none can loosen what another stated.
 */
export const inheritedLicences = sqliteTable(
  'inherited_licences',
  {
    manifest: text()
      .notNull()
      .references(() => manifests.digest, { onDelete: 'cascade' }),
    submitterId: text().notNull(),
    licence: json<Licence>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.manifest, table.submitterId] })],
);
