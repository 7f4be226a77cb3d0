import { blob, index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';

export const blobs = sqliteTable('blobs', {
  sha256: text().primaryKey(),
  size: integer().notNull(),
  binary: integer({ mode: 'boolean' }).notNull(),
  shebang: integer({ mode: 'boolean' }).notNull(),
  /** When the row was last stored. The sweep spares it for a while after that. */
  storedAt: integer().notNull(),
});

/** The bytes are kept apart from `blobs`, so that listing or renewing a blob never reads them. */
export const blobContents = sqliteTable('blob_contents', {
  sha256: text()
    .primaryKey()
    .references(() => blobs.sha256, { onDelete: 'cascade' }),
  bytes: blob({ mode: 'buffer' }).notNull(),
});

/** An immutable list of files, named by the digest of that list. Equal content is one manifest. */
export const manifests = sqliteTable('manifests', {
  digest: text().primaryKey(),
  storedAt: integer().notNull(),
});

export const manifestEntries = sqliteTable(
  'manifest_entries',
  {
    manifest: text()
      .notNull()
      .references(() => manifests.digest, { onDelete: 'cascade' }),
    path: text().notNull(),
    sha256: text()
      .notNull()
      .references(() => blobs.sha256),
    executable: integer({ mode: 'boolean' }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.manifest, table.path] }),
    index('manifest_entries_blob_idx').on(table.sha256),
  ],
);
