import { z } from 'zod';
import { FIELD_PROBLEMS } from '#shared/platform/errors/field-messages.ts';
import { ITEM_STATUSES } from '#shared/registry/submissions/status.ts';

export const SOURCE_KINDS = ['published', 'version', 'draft', 'item', 'private'] as const;

/** Which skill to try. All but `version` and `item` follow later changes. */
export const sourceSchema = z
  .strictObject({
    kind: z.enum(SOURCE_KINDS),
    id: z.string().max(100).describe('Of the skill, draft, submitted item or private skill'),
    version: z.int().min(1).optional(),
  })
  .refine(
    ({ kind, version }) => (kind === 'version') === (version !== undefined),
    FIELD_PROBLEMS.version_of_source,
  );

export const attachmentSchema = z.object({
  source: sourceSchema,
  name: z.string(),
  description: z.string(),
  version: z.int().nullable(),
  byNameOnly: z
    .boolean()
    .describe('It has `disable-model-invocation`, so the model is not told of it'),
  available: z.boolean().describe('False once it is gone, or no longer yours to read'),
  itemStatus: z.enum(ITEM_STATUSES).nullable().describe('Of a submitted item'),
  newer: sourceSchema.nullable().describe('The latest push that took a superseded item’s place'),
});

/** A skill exactly as one reply had it. */
export const usedSkillSchema = attachmentSchema
  .pick({ source: true, name: true, version: true })
  .extend({ digest: z.string() });

export type Source = z.infer<typeof sourceSchema>;
export type Attachment = z.infer<typeof attachmentSchema>;
export type UsedSkill = z.infer<typeof usedSkillSchema>;

export function keyOf({ kind, id, version }: Source): string {
  return [kind, id, version ?? ''].join(':');
}
