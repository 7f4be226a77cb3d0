import { z } from 'zod';
import { actorSchema } from '#shared/platform/actor.ts';
import { numberParameter, searchParameter, timeSchema } from '#shared/platform/api/fields.ts';
import { listQuery, pageOf } from '#shared/platform/api/list.ts';
import { defineRoutes } from '#shared/platform/api/route.ts';
import type { AuditAction } from '#shared/platform/contract-types.ts';

const actionSchema = z.string() as z.ZodType<AuditAction, AuditAction>;

const auditEntrySchema = z.object({
  id: z.string(),
  action: actionSchema,
  actor: actorSchema,
  address: z.string().nullable(),
  target: z.object({ id: z.string(), name: z.string() }),
  details: z.record(z.string(), z.unknown()),
  createdAt: timeSchema,
});

const auditFilterSchema = z.object({
  action: actionSchema.optional(),
  actorId: z.string().optional(),
  targetId: z.string().optional(),
  involving: z
    .string()
    .max(200)
    .optional()
    .describe("A key's or account's id: what it did, and what was done to it or to its pushes"),
  since: numberParameter.optional(),
  until: numberParameter.optional(),
  q: searchParameter.describe('Words that the entry is shown with, in English or Chinese'),
});

const auditQuerySchema = listQuery(['created_at'], 'desc').extend(auditFilterSchema.shape);

export type AuditFilter = z.infer<typeof auditFilterSchema>;
export type AuditEntry = z.infer<typeof auditEntrySchema>;
export type AuditQuery = z.infer<typeof auditQuerySchema>;

/** Makes the audit log's routes, given the actions of every domain. */
export function auditRoutesFor(actions: AuditAction[]) {
  const known = { action: z.enum(actions).optional() };
  return defineRoutes({
    list: {
      method: 'GET',
      path: '/admin/v1/audit',
      access: 'admin',
      summary: 'List audit entries',
      query: auditQuerySchema.extend(known),
      response: pageOf(auditEntrySchema),
    },
    export: {
      method: 'GET',
      path: '/admin/v1/audit/export',
      access: 'admin',
      summary: 'Download audit entries as CSV, oldest first',
      query: auditFilterSchema.extend(known),
      response: 'bytes',
    },
  });
}
