import { z } from 'zod';
import { listQuery } from '#shared/platform/api/list.ts';
import { SKILL_LIMITS } from '#shared/platform/limits.ts';
import { descriptionSchema, iconSchema } from '../catalog/entries.ts';
import { kindSchema } from '../kinds/kind.ts';
import { tagsSchema } from './tags.ts';

/** How a skill appears in the catalog. None of it reaches an agent, so changing it makes no version. */
export const catalogChangesSchema = z
  .strictObject({
    displayDescription: descriptionSchema,
    icon: iconSchema,
    enabled: z.boolean(),
    starter: z.boolean(),
    tags: tagsSchema,
  })
  .partial();

export const selectionSchema = z.strictObject({
  ids: z.array(z.string()).min(1).max(SKILL_LIMITS.bulkSkills),
});

export const bulkChangeSchema = z.discriminatedUnion('action', [
  selectionSchema.extend({
    action: z.literal('tag'),
    add: tagsSchema.default([]),
    remove: tagsSchema.default([]),
  }),
  selectionSchema.extend({ action: z.enum(['publish', 'unpublish', 'trash', 'untrash', 'purge']) }),
]);

export const changedSchema = z.object({
  changed: z.int().describe('How many skills were not already as asked'),
});

export const tagCountSchema = z.object({ name: z.string(), count: z.int() });
export const tagQuerySchema = listQuery(['name', 'count'], 'asc').extend({
  kind: kindSchema.default('skill'),
});

export type CatalogChanges = z.infer<typeof catalogChangesSchema>;
export type BulkChange = z.infer<typeof bulkChangeSchema>;
export type TagCount = z.infer<typeof tagCountSchema>;
export type TagQuery = z.infer<typeof tagQuerySchema>;
