import { z } from 'zod';
import { pageOf } from '../api/list.ts';
import { defineRoutes } from '../api/route.ts';
import { skillNameSchema } from '../skill-md/name.ts';
import {
  approvalSchema,
  comparisonQuerySchema,
  comparisonSchema,
  itemDetailSchema,
  itemQuerySchema,
  itemSummarySchema,
  MAX_REASON_LENGTH,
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
    summary: "Compare an item with a skill's latest version, by default the one of the same name",
    query: comparisonQuerySchema,
    response: comparisonSchema,
  },
  approve: {
    method: 'POST',
    path: '/admin/v1/skill-submissions/:itemId/approve',
    access: 'admin',
    summary: 'Approve an item as a new skill, or as the next version of one',
    body: approvalSchema,
    response: itemDetailSchema,
  },
  reject: {
    method: 'POST',
    path: '/admin/v1/skill-submissions/:itemId/reject',
    access: 'admin',
    summary: 'Reject an item',
    body: z.strictObject({ reason: z.string().trim().min(1).max(MAX_REASON_LENGTH) }),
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
