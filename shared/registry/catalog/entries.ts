import { z } from 'zod';
import { flagSchema, searchParameter, timeSchema } from '#shared/platform/api/fields.ts';
import { listQuery } from '#shared/platform/api/list.ts';
import { FIELD_PROBLEMS } from '#shared/platform/errors/field-messages.ts';
import { ENTRY_LIMITS, SKILL_LIMITS } from '#shared/platform/limits.ts';

// The schemas that catalog entries and members' own items have in common.

export const iconSchema = z.string().trim().max(SKILL_LIMITS.iconLength);
export const descriptionSchema = z.string().trim().max(SKILL_LIMITS.displayDescriptionLength);

/** A long text, which is kept exactly as it is sent. */
export const textSchema = z
  .string()
  .max(ENTRY_LIMITS.textLength)
  .regex(/\S/, FIELD_PROBLEMS.blank)
  .regex(/^[^\0\p{Cs}]*$/u, FIELD_PROBLEMS.not_utf8);

export const revisedShape = {
  revision: z.int().describe('Rises with each change'),
  createdAt: timeSchema,
  updatedAt: timeSchema,
};

export const expectedRevisionSchema = z
  .int()
  .optional()
  .describe('Refuses if someone has changed it since');

export const placeSchema = z.union([
  z.strictObject({ before: z.string() }),
  z.strictObject({ after: z.string() }),
]);

export const offeredQuerySchema = listQuery(
  ['sort_order', 'name', 'created_at', 'updated_at'],
  'asc',
).extend({ q: searchParameter.describe('Words in the name or the description') });

export const entryQuerySchema = offeredQuerySchema.extend({ enabled: flagSchema.optional() });

export type Place = z.infer<typeof placeSchema>;
export type EntryQuery = z.infer<typeof entryQuerySchema>;
