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
  'finding.accept',
  'finding.reopen',
  'skill.save',
  'skill.restore',
  'skill.publish',
  'skill.unpublish',
  'skill.recall',
  'skill.lift-recall',
  'skill.update',
  'skill.move',
  'skill.trash',
  'skill.untrash',
  'skill.purge',
  'key.create',
  'key.update',
  'key.delete',
  'settings.update',
  'sharing.update',
  'account.sign-in',
  'account.sign-in-failed',
  'account.create',
  'account.update',
  'account.delete',
  'account.reset-link',
  'account.password',
  'invite.create',
  'invite.delete',
  'token.create',
  'token.delete',
  'install-token.create',
  'install-token.delete',
  'computer.install',
  'computer.remove',
  'computer.restore',
  'computer.discard',
  'device.approve',
  'device.deny',
  'workspace.create',
  'workspace.update',
  'workspace.delete',
  'workspace.add-member',
  'workspace.remove-member',
  'webhook.create',
  'webhook.update',
  'webhook.delete',
  'mcp.create',
  'mcp.update',
  'mcp.move',
  'mcp.delete',
  'mcp.confirm-command',
  'mcp.tools-changed',
  'mcp.accept',
  'mcp.call',
  'mcp.sign-in',
  'mcp.sign-out',
  'prompt.create',
  'prompt.update',
  'prompt.move',
  'prompt.delete',
  'image-style.create',
  'image-style.update',
  'image-style.move',
  'image-style.delete',
  'model.create',
  'model.update',
  'model.delete',
  'triggers.update',
  'triggers.run',
  'backup.create',
  'backup.update',
  'backup.restore',
  'backup.export',
  'job.retry',
  'job.cancel',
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

const auditFilterSchema = z.object({
  action: z.enum(AUDIT_ACTIONS).optional(),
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
  export: {
    method: 'GET',
    path: '/admin/v1/audit/export',
    access: 'admin',
    summary: 'Download audit entries as CSV, oldest first',
    query: auditFilterSchema,
    response: 'bytes',
  },
});
