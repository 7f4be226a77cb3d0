import { index, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { IMAGE_TYPES } from '#shared/image-styles/routes.ts';
import { entryColumns } from '../catalog/columns.ts';
import { blobs } from '../files/tables.ts';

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
