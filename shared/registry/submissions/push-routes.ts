import { z } from 'zod';
import { flagSchema, timeSchema } from '#shared/platform/api/fields.ts';
import { listQuery, pageOf } from '#shared/platform/api/list.ts';
import { defineRoutes } from '#shared/platform/api/route.ts';
import { PUSH_PATH } from '#shared/platform/defaults.ts';
import { updateCardSchema } from '../capabilities/card.ts';
import { findingSchema } from '../findings/finding.ts';
import { kindSchema } from '../kinds/kind.ts';
import {
  existingSchema,
  itemStatusSchema,
  lineCommentSchema,
  metaSchema,
  resultSchema,
} from './schemas.ts';
import { ITEM_STATUSES } from './status.ts';

const statusSchema = z.enum([...ITEM_STATUSES, 'done']);

const itemSchema = z.object({
  id: z.string().nullable().describe('Null for a new item of a dry run'),
  kind: kindSchema,
  name: z.string(),
  status: itemStatusSchema,
  description: z.string(),
  declaredVersion: z.string().nullable(),
  existing: existingSchema
    .extend({ withdrawn: z.enum(['rolled-back', 'recalled']).optional() })
    .optional(),
  ...updateCardSchema.shape,
  checks: z.array(findingSchema),
  result: resultSchema
    .extend({
      published: z.boolean().describe('Whether that version is the published one now'),
      since: z
        .enum(['replaced', 'rolled-back', 'recalled', 'unpublished', 'deleted'])
        .optional()
        .describe('What has happened to that version since it was approved'),
    })
    .optional(),
  reviewNote: z.string().optional(),
  reviewedAt: timeSchema.optional(),
  comments: z.array(lineCommentSchema).optional().describe('Come with the verdict'),
  previousId: z.string().optional().describe("This key's attempt at this name before this one"),
});

const submissionSchema = z.object({
  id: z.string().nullable().describe('Null for a dry run'),
  status: statusSchema,
  dryRun: z.boolean(),
  message: z.string(),
  meta: metaSchema,
  packageSha: z.string(),
  packageSize: z.int(),
  createdAt: timeSchema,
  checks: z.array(findingSchema).describe('Findings that belong to no one skill'),
  items: z.array(itemSchema),
});

const summarySchema = submissionSchema
  .omit({ checks: true, dryRun: true })
  .extend({ items: z.array(itemSchema.pick({ id: true, kind: true, name: true, status: true })) });

const submissionQuerySchema = listQuery(['created_at'], 'desc').extend({
  status: statusSchema.optional().describe('`done` matches all that have nothing pending'),
});

export type PushedItem = z.infer<typeof itemSchema>;
export type Submission = z.infer<typeof submissionSchema>;
export type SubmissionSummary = z.infer<typeof summarySchema>;
export type SubmissionQuery = z.infer<typeof submissionQuerySchema>;

export const pushRoutes = defineRoutes({
  push: {
    method: 'POST',
    path: PUSH_PATH,
    access: 'key',
    summary: 'Push a zip of skills for review',
    // The query is strict, so that a misspelt dryRun cannot turn into a real push.
    query: z.strictObject({
      dryRun: flagSchema.default(false).describe('Judge the package and store nothing'),
      onlyNew: flagSchema.default(false).describe('Repeat the verdict on content already decided'),
      plugins: flagSchema.default(false).describe('Submit each plugin whole, as one item'),
    }),
    upload: {
      mediaType: 'multipart/form-data',
      schema: z.object({
        file: z.file(),
        message: z.string().optional(),
        meta: z.string().optional().describe('A JSON object'),
        ancestors: z
          .string()
          .optional()
          .describe('As `git rev-list --max-count=200 HEAD` prints them'),
      }),
    },
    response: submissionSchema,
    statuses: [201, 200],
  },
  list: {
    method: 'GET',
    path: '/skills/registry/v1/submissions',
    access: 'key',
    summary: "List this key's submissions",
    query: submissionQuerySchema,
    response: pageOf(summarySchema),
  },
  get: {
    method: 'GET',
    path: '/skills/registry/v1/submissions/:id',
    access: 'key',
    summary: 'Read a submission with the findings and verdict of each item',
    response: submissionSchema,
  },
  withdraw: {
    method: 'DELETE',
    path: '/skills/registry/v1/submissions/:id',
    access: 'key',
    summary: "Withdraw a submission's pending items",
    response: submissionSchema,
  },
});
