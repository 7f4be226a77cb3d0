import { z } from 'zod';
import { defineRoutes } from '../api/route.ts';
import { trustedHostSchema } from '../findings/schemas.ts';

export const MAX_PUSH_LIMIT = 1_000_000;

export const pushLimitSchema = z.int().min(1).max(MAX_PUSH_LIMIT);

export const pushLimitsSchema = z.object({
  submissionsPerHour: pushLimitSchema,
  maxPendingItems: pushLimitSchema,
});

const settingsSchema = z.strictObject({
  ...pushLimitsSchema.shape,
  trustedHosts: z.array(trustedHostSchema).max(1000).describe('A review does not call them new'),
});

export type PushLimits = z.infer<typeof pushLimitsSchema>;
export type Settings = z.infer<typeof settingsSchema>;

export const settingsRoutes = defineRoutes({
  get: {
    method: 'GET',
    path: '/admin/v1/settings',
    access: 'admin',
    summary: 'Read the settings',
    response: settingsSchema,
  },
  update: {
    method: 'PATCH',
    path: '/admin/v1/settings',
    access: 'admin',
    summary: 'Change some settings',
    body: settingsSchema.partial(),
    response: settingsSchema,
  },
});
