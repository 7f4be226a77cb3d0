import { z } from 'zod';
import { timeSchema } from '#shared/platform/api/fields.ts';
import { findingSchema } from '#shared/registry/findings/finding.ts';
import {
  itemStatusSchema,
  lineCommentSchema,
  resultSchema,
} from '#shared/registry/submissions/schemas.ts';

export const proposalSchema = z.object({
  itemId: z.string(),
  status: itemStatusSchema,
  proposer: z.object({ id: z.string(), name: z.string() }),
  checks: z.array(findingSchema),
  result: resultSchema.nullable(),
  reviewNote: z.string().nullable(),
  comments: z
    .array(lineCommentSchema.extend({ quote: z.string().describe('That line, as proposed') }))
    .describe('Come with the verdict'),
  createdAt: timeSchema,
  reviewedAt: timeSchema.nullable(),
});

export type Proposal = z.infer<typeof proposalSchema>;
