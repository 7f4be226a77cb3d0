import { z } from 'zod';
import { timeSchema } from '#shared/platform/api/fields.ts';
import { listQuery, pageOf } from '#shared/platform/api/list.ts';
import { defineRoutes } from '#shared/platform/api/route.ts';
import { pushLimitSchema } from '#shared/platform/settings/routes.ts';

const editableSchema = z.strictObject({
  name: z.string().trim().min(1).max(100),
  description: z.string().trim().max(1000),
  enabled: z.boolean(),
  expiresAt: timeSchema.nullable().describe('Null for never. A new key lasts a year by default.'),
  submissionsPerHour: pushLimitSchema.nullable().describe('Null to follow the settings'),
  maxPendingItems: pushLimitSchema.nullable().describe('Null to follow the settings'),
});

export const keySchema = z.object({
  id: z.string(),
  ...editableSchema.shape,
  keyPrefix: z.string(),
  accountId: z
    .string()
    .nullable()
    .describe('Whose machine it is for. It is disabled while they are.'),
  status: z.enum(['active', 'disabled', 'expired']),
  createdAt: timeSchema,
  lastUsedAt: timeSchema.nullable(),
  lastUsedIp: z.string().nullable(),
  submissionCount: z.int(),
  pendingCount: z.int(),
});

const keyChangesSchema = editableSchema.partial();
const newKeySchema = keyChangesSchema.required({ name: true });
export const keyQuerySchema = listQuery(
  ['created_at', 'name', 'last_used_at', 'expires_at'],
  'desc',
);

export type PublishKey = z.infer<typeof keySchema>;
export type NewKey = z.infer<typeof newKeySchema>;
export type KeyChanges = z.infer<typeof keyChangesSchema>;
export type KeyQuery = z.infer<typeof keyQuerySchema>;

export const keyRoutes = defineRoutes({
  list: {
    method: 'GET',
    path: '/admin/v1/skill-keys',
    access: 'admin',
    summary: 'List publish keys',
    query: keyQuerySchema,
    response: pageOf(keySchema),
  },
  create: {
    method: 'POST',
    path: '/admin/v1/skill-keys',
    access: 'admin',
    summary: 'Make a publish key. Only this answer holds the key itself.',
    body: newKeySchema,
    response: keySchema.extend({ key: z.string() }),
    statuses: [201],
  },
  get: {
    method: 'GET',
    path: '/admin/v1/skill-keys/:id',
    access: 'admin',
    summary: 'Read a publish key',
    response: keySchema,
  },
  update: {
    method: 'PATCH',
    path: '/admin/v1/skill-keys/:id',
    access: 'admin',
    summary: 'Change, disable or enable a publish key',
    body: keyChangesSchema,
    response: keySchema,
  },
  remove: {
    method: 'DELETE',
    path: '/admin/v1/skill-keys/:id',
    access: 'admin',
    summary: 'Delete a publish key. What it pushed stays.',
    response: 'none',
  },
});
