import { z } from 'zod';
import { nameSchema } from '#shared/platform/api/fields.ts';
import { pageOf } from '#shared/platform/api/list.ts';
import { defineRoutes } from '#shared/platform/api/route.ts';
import { sha256Schema } from '#shared/platform/files/manifest.ts';
import { ENTRY_LIMITS } from '#shared/platform/limits.ts';
import {
  entryQuerySchema,
  expectedRevisionSchema,
  offeredQuerySchema,
  placeSchema,
  revisedShape,
} from '#shared/registry/catalog/entries.ts';

/** SVG is left out, since it can hold scripts. */
export const IMAGE_TYPES = [
  'image/png',
  'image/apng',
  'image/jpeg',
  'image/gif',
  'image/webp',
  'image/avif',
] as const;

const offeredStyleSchema = z.object({
  id: z.string(),
  name: z.string(),
  exampleImageUrl: z.string().describe('A path on this server, or empty'),
});

const styleSchema = offeredStyleSchema.extend({
  hiddenPrompt: z.string(),
  exampleImageSource: z.string().describe('The address that the image was fetched from, if any'),
  enabled: z.boolean(),
  sortOrder: z.int(),
  ...revisedShape,
});

const editableSchema = z
  .strictObject({
    name: nameSchema,
    hiddenPrompt: z.string().max(ENTRY_LIMITS.hiddenPromptLength).describe('Only admins read it'),
    exampleImageUrl: z
      .string()
      .trim()
      .max(4000)
      .describe('Fetched once, now, and kept. Empty removes the image.'),
    exampleImageBlob: sha256Schema.describe('In place of an address: from POST /admin/v1/blobs'),
    enabled: z.boolean(),
  })
  .partial();

const newStyleSchema = editableSchema.required({ name: true });
const styleChangesSchema = editableSchema.extend({ expectedRevision: expectedRevisionSchema });

export type ImageType = (typeof IMAGE_TYPES)[number];
export type ImageStyle = z.infer<typeof styleSchema>;
export type OfferedStyle = z.infer<typeof offeredStyleSchema>;
export type NewStyle = z.infer<typeof newStyleSchema>;
export type StyleChanges = z.infer<typeof styleChangesSchema>;

export const imageStyleRoutes = defineRoutes({
  list: {
    method: 'GET',
    path: '/admin/v1/image-styles',
    access: 'admin',
    summary: 'List image styles',
    query: entryQuerySchema,
    response: pageOf(styleSchema),
  },
  create: {
    method: 'POST',
    path: '/admin/v1/image-styles',
    access: 'admin',
    summary: 'Add an image style at the end of the catalog',
    body: newStyleSchema,
    response: styleSchema,
    statuses: [201],
  },
  get: {
    method: 'GET',
    path: '/admin/v1/image-styles/:id',
    access: 'admin',
    summary: 'Read an image style',
    response: styleSchema,
  },
  update: {
    method: 'PATCH',
    path: '/admin/v1/image-styles/:id',
    access: 'admin',
    summary: 'Change an image style',
    body: styleChangesSchema,
    response: styleSchema,
  },
  move: {
    method: 'POST',
    path: '/admin/v1/image-styles/:id/move',
    access: 'admin',
    summary: 'Put an image style just before or after another',
    body: placeSchema,
    response: styleSchema,
  },
  remove: {
    method: 'DELETE',
    path: '/admin/v1/image-styles/:id',
    access: 'admin',
    summary: 'Delete an image style',
    response: 'none',
  },
  listOffered: {
    method: 'GET',
    path: '/api/v1/image-styles',
    access: 'account',
    summary: 'List the enabled image styles',
    query: offeredQuerySchema,
    response: pageOf(offeredStyleSchema),
  },
  getOffered: {
    method: 'GET',
    path: '/api/v1/image-styles/:id',
    access: 'account',
    summary: 'Read an enabled image style',
    response: offeredStyleSchema,
  },
  image: {
    method: 'GET',
    path: '/api/v1/image-styles/:id/image',
    access: 'account',
    summary: 'Download the example image. That of a disabled style is for admins only.',
    response: 'bytes',
  },
});
