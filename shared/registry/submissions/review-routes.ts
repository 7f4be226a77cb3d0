import { z } from 'zod';
import { pageOf } from '#shared/platform/api/list.ts';
import { defineRoutes } from '#shared/platform/api/route.ts';
import { skillNameSchema } from '#shared/platform/api/skill-name.ts';
import { LIMITS } from '#shared/platform/limits.ts';
import { mergeRequestSchema, mergeSchema } from './merge-schemas.ts';
import {
  approvalSchema,
  comparisonQuerySchema,
  comparisonSchema,
  itemDetailSchema,
  itemQuerySchema,
  itemSummarySchema,
  reasonSchema,
} from './review-schemas.ts';

export const reviewRoutes = defineRoutes({
  list: {
    method: 'GET',
    path: '/admin/v1/skill-submissions',
    access: 'admin',
    summary: 'List submitted items',
    query: itemQuerySchema,
    response: pageOf(itemSummarySchema),
  },
  get: {
    method: 'GET',
    path: '/admin/v1/skill-submissions/:itemId',
    access: 'admin',
    summary: 'Read an item with its findings and manifest',
    response: itemDetailSchema,
  },
  file: {
    method: 'GET',
    path: '/admin/v1/skill-submissions/:itemId/file',
    access: 'admin',
    summary: "Download one of an item's files",
    query: z.object({
      path: z.string(),
      name: skillNameSchema.optional().describe('Gives SKILL.md as it would be under this name'),
    }),
    response: 'bytes',
  },
  compare: {
    method: 'GET',
    path: '/admin/v1/skill-submissions/:itemId/diff',
    access: 'admin',
    summary:
      "Compare an item with a skill's latest version, by default the one that it last went to, or of its name",
    query: comparisonQuerySchema,
    response: comparisonSchema,
  },
  merge: {
    method: 'POST',
    path: '/admin/v1/skill-submissions/:itemId/merge',
    access: 'admin',
    summary:
      'Show an item merged with the edits made to a skill since its last push. Approves nothing.',
    body: mergeRequestSchema,
    bodyBytes: LIMITS.skillBytes,
    response: mergeSchema,
  },
  approve: {
    method: 'POST',
    path: '/admin/v1/skill-submissions/:itemId/approve',
    access: 'admin',
    summary: 'Approve an item as a new skill, or as the next version of one',
    body: approvalSchema,
    bodyBytes: LIMITS.skillBytes,
    response: itemDetailSchema,
  },
  reject: {
    method: 'POST',
    path: '/admin/v1/skill-submissions/:itemId/reject',
    access: 'admin',
    summary: 'Reject an item',
    body: z.strictObject({ reason: reasonSchema }),
    response: itemDetailSchema,
  },
  remove: {
    method: 'DELETE',
    path: '/admin/v1/skill-submissions/:itemId',
    access: 'admin',
    summary: 'Delete a processed item. A version made from it stays.',
    response: 'none',
  },
});
