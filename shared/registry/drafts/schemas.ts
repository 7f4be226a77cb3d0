import { z } from 'zod';
import { flagSchema, timeSchema } from '#shared/platform/api/fields.ts';
import { listQuery } from '#shared/platform/api/list.ts';
import { fileSchema, sha256Schema } from '#shared/platform/files/manifest.ts';
import { updateCardSchema } from '../capabilities/card.ts';
import { findingSchema } from '../findings/finding.ts';
import { kindSchema } from '../kinds/kind.ts';
import { tokenCostSchema } from '../skill-md/tokens.ts';
import { newVersionSchema } from '../skills/schemas.ts';

export const draftSummarySchema = z.object({
  id: z.string(),
  kind: kindSchema,
  name: z.string().describe("The skill's name; for a new skill, the last valid one in SKILL.md"),
  skillId: z.string().nullable().describe('Null for a new skill'),
  baseVersion: z.int().nullable().describe('The version that the edits began on'),
  latestVersion: z.int().nullable(),
  standingVersion: z
    .int()
    .nullable()
    .describe(
      'The latest that is not withdrawn. If that is not `baseVersion`, the draft is displaced.',
    ),
  edited: z.boolean().describe('Whether it differs from `baseVersion`'),
  revision: z.int().describe('Rises with each change. A write names the one that it replaces.'),
  author: z.object({ id: z.string(), name: z.string() }),
  createdAt: timeSchema,
  updatedAt: timeSchema,
});

export const draftSchema = draftSummarySchema.extend({ files: z.array(fileSchema) });

export const mergedDraftSchema = draftSchema.extend({
  conflicts: z
    .array(z.object({ path: z.string(), kind: z.enum(['marked', 'kept']) }))
    .describe('Files that both sides changed: with markers in the text, or `kept` as in the draft'),
});

export const draftChecksSchema = z.object({
  revision: z.int(),
  ...updateCardSchema.shape,
  checks: z.array(findingSchema),
  tokens: tokenCostSchema,
});

/**
 * The schema is not strict, so that the files of a draft or a version can be sent back as they were
 * read.
 */
const filesSchema = z.array(
  z.object({ path: z.string(), sha256: sha256Schema, executable: z.boolean().default(false) }),
);

export const newDraftSchema = z.strictObject({
  kind: kindSchema.optional().describe('Of a new one. The default is `skill`.'),
  files: filesSchema,
  base: z
    .strictObject({ skillId: z.string(), version: z.int().min(1) })
    .optional()
    .describe('Leave it out for a new skill'),
});

export const revisionSchema = z.strictObject({ revision: z.int() });
export const draftChangeSchema = revisionSchema.extend({ files: filesSchema });
export const draftSaveSchema = revisionSchema.extend(newVersionSchema.shape);

export const draftQuerySchema = listQuery(['updated_at', 'name'], 'desc').extend({
  skillId: z.string().optional(),
  kind: kindSchema.optional(),
  mine: flagSchema.optional(),
});

export type DraftSummary = z.infer<typeof draftSummarySchema>;
export type Draft = z.infer<typeof draftSchema>;
export type MergedDraft = z.infer<typeof mergedDraftSchema>;
export type DraftChecks = z.infer<typeof draftChecksSchema>;
export type FileReference = z.infer<typeof filesSchema>[number];
export type NewDraft = z.infer<typeof newDraftSchema>;
export type DraftChange = z.infer<typeof draftChangeSchema>;
export type DraftSave = z.infer<typeof draftSaveSchema>;
export type DraftQuery = z.infer<typeof draftQuerySchema>;

export function isDisplaced(draft: DraftSummary): boolean {
  return draft.baseVersion !== (draft.standingVersion ?? draft.latestVersion);
}
