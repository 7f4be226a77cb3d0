import { z } from 'zod';
import { defineRoutes } from '../api/route.ts';
import { errorBodySchema } from '../errors/app-error.ts';
import { riskSchema } from '../findings/schemas.ts';
import { LIMITS } from '../limits.ts';
import { publishSchema, reasonSchema } from './review-schemas.ts';

const several = <Entry extends z.ZodType>(entry: Entry) =>
  z.array(entry).min(1).max(LIMITS.skillsPerZip);

const plannedSchema = z.object({
  id: z.string(),
  name: z.string(),
  risk: riskSchema.nullable(),
  hold: z
    .enum(['not-pending', 'warnings', 'edits', 'outdated', 'rejected', 'duplicate'])
    .nullable()
    .describe(
      'Why it must be reviewed alone. `outdated`: its target gained a version after it was pushed. `rejected`: the same content was rejected before. `duplicate`: another of these goes to the same skill.',
    ),
});

const bulkApprovalSchema = z.strictObject({
  items: several(
    z.strictObject({
      id: z.string(),
      target: z
        .object({ id: z.string(), version: z.int() })
        .nullable()
        .describe('As `risk.target` showed it. Null for a new skill.'),
    }),
  ),
  publish: publishSchema,
});

const bulkRejectionSchema = z.union([
  z.strictObject({ ids: several(z.string()), reason: reasonSchema }),
  z.strictObject({ submitterId: z.string().describe('All it has pending'), reason: reasonSchema }),
]);

const outcomeSchema = z.object({
  done: z.array(z.string()).describe('Ids'),
  refused: z.array(errorBodySchema.extend({ id: z.string() })),
});

export type Planned = z.infer<typeof plannedSchema>;
export type BulkApproval = z.infer<typeof bulkApprovalSchema>;
export type BulkRejection = z.infer<typeof bulkRejectionSchema>;
export type BulkOutcome = z.infer<typeof outcomeSchema>;

export const bulkReviewRoutes = defineRoutes({
  plan: {
    method: 'POST',
    path: '/admin/v1/skill-submissions/plan',
    access: 'admin',
    summary: 'Say what approving these items together would do, and which it would not take',
    body: z.strictObject({ ids: several(z.string()) }),
    response: z.object({ items: z.array(plannedSchema) }),
  },
  approve: {
    method: 'POST',
    path: '/admin/v1/skill-submissions/approve',
    access: 'admin',
    summary: 'Approve new skills, and updates that bring no new warning and displace no edit',
    body: bulkApprovalSchema,
    response: outcomeSchema,
  },
  reject: {
    method: 'POST',
    path: '/admin/v1/skill-submissions/reject',
    access: 'admin',
    summary: 'Reject several items with one reason',
    body: bulkRejectionSchema,
    response: outcomeSchema,
  },
});
