import { z } from 'zod';
import { numberParameter, searchParameter, timeSchema } from '../api/fields.ts';
import { listQuery, pageOf } from '../api/list.ts';
import { defineRoutes } from '../api/route.ts';

/** The part before the dot is the kind of thing acted on. */
export const AUDIT_ACTIONS = [
  'submission.push',
  'submission.withdraw',
  'item.approve',
  'item.reject',
  'item.delete',
  'skill.save',
  'skill.restore',
  'skill.publish',
  'skill.unpublish',
  'skill.update',
  'skill.move',
  'skill.trash',
  'skill.untrash',
  'skill.purge',
  'key.create',
  'key.update',
  'key.delete',
  'settings.update',
  'account.sign-in',
] as const;

/** Who pushed, or did anything else. The name is a copy, which outlives the key or account. */
export const actorSchema = z.object({
  kind: z.enum(['key', 'account', 'computer']),
  id: z.string(),
  name: z.string(),
});

const auditEntrySchema = z.object({
  id: z.string(),
  action: z.enum(AUDIT_ACTIONS),
  actor: actorSchema,
  address: z.string().nullable(),
  target: z.object({ id: z.string(), name: z.string() }),
  details: z.record(z.string(), z.unknown()),
  createdAt: timeSchema,
});

const auditQuerySchema = listQuery(['created_at'], 'desc').extend({
  action: z.enum(AUDIT_ACTIONS).optional(),
  actorId: z.string().optional(),
  targetId: z.string().optional(),
  since: numberParameter.optional(),
  until: numberParameter.optional(),
  q: searchParameter.describe("Text in the actor's or target's name, the address or the details"),
});

export type Actor = z.infer<typeof actorSchema>;
export type AuditAction = (typeof AUDIT_ACTIONS)[number];
export type AuditEntry = z.infer<typeof auditEntrySchema>;
export type AuditQuery = z.infer<typeof auditQuerySchema>;

export const auditRoutes = defineRoutes({
  list: {
    method: 'GET',
    path: '/admin/v1/audit',
    access: 'admin',
    summary: 'List audit entries',
    query: auditQuerySchema,
    response: pageOf(auditEntrySchema),
  },
});
