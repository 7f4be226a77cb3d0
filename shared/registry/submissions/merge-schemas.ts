import { z } from 'zod';
import { fileChangeSchema, fileSchema, sha256Schema } from '#shared/platform/files/manifest.ts';
import { LIMITS } from '#shared/platform/limits.ts';
import { updateCardSchema } from '../capabilities/card.ts';
import { judgedFindingSchema, riskSchema } from '../findings/schemas.ts';

const resolutionSchema = z.union([
  z.strictObject({ path: z.string(), take: z.enum(['edited', 'pushed']) }),
  z.strictObject({ path: z.string(), text: z.string().describe('Its lines keep their endings') }),
]);

export const resolutionsSchema = z
  .array(resolutionSchema)
  .max(2 * LIMITS.pluginFiles)
  .default([]);

export const mergeRequestSchema = z.strictObject({
  target: z.string().describe('The id of a skill whose comparison has `edits.baseVersion`'),
  resolutions: resolutionsSchema,
});

const conflictSchema = z.object({
  path: z.string(),
  edited: fileSchema.nullable().describe('Null if the edits deleted it'),
  pushed: fileSchema.nullable().describe('Null if the push deletes it'),
  marked: z
    .string()
    .nullable()
    .describe(
      'Both sides between marker lines. Null if only one side can be taken, as of a binary.',
    ),
  resolved: z.boolean(),
});

export const mergeSchema = z.object({
  digest: sha256Schema,
  baseVersion: z.int(),
  targetVersion: z.int(),
  conflicts: z.array(conflictSchema),
  risk: riskSchema,
  ...updateCardSchema.shape,
  checks: z.array(judgedFindingSchema).describe('Of the result. An error keeps it from approval.'),
  files: z.array(fileChangeSchema).describe('From the target to the result. Read them as blobs.'),
});

export type Resolution = z.infer<typeof resolutionSchema>;
export type MergeRequest = z.infer<typeof mergeRequestSchema>;
export type Conflict = z.infer<typeof conflictSchema>;
export type Merge = z.infer<typeof mergeSchema>;
