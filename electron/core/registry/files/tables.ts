import { blob, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { blobs } from '#core/platform/files/tables.ts';

/** What was found inside an archive, an Office file or a PDF. It can always be made again. */
export const blobReadings = sqliteTable('blob_readings', {
  sha256: text()
    .primaryKey()
    .references(() => blobs.sha256, { onDelete: 'cascade' }),
  /** The `CHECKS_REVISION` that made the reading. A reading of any other revision is not used. */
  revision: integer().notNull(),
  /** Time ran out, so another try may read more. */
  timedOut: integer({ mode: 'boolean' }).notNull(),
  /** A `Reading`, as deflated JSON. */
  packed: blob({ mode: 'buffer' }).notNull(),
});
