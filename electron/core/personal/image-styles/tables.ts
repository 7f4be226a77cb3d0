import { index, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { blobs } from '#core/platform/files/tables.ts';
import { entryColumns } from '#core/registry/catalog/columns.ts';
import { IMAGE_TYPES } from '#shared/personal/image-styles/routes.ts';

export const imageStyles = sqliteTable(
  'image_styles',
  {
    ...entryColumns(),
    /** Where the image was fetched from. It may hold a credential, so members never get it. */
    exampleImageUrl: text().notNull().default(''),
    exampleImage: text().references(() => blobs.sha256),
    exampleImageType: text({ enum: IMAGE_TYPES }),
    hiddenPrompt: text().notNull().default(''),
  },
  (table) => [index('idx_image_styles_sort').on(table.sortOrder)],
);

export type StyleRow = typeof imageStyles.$inferSelect;
