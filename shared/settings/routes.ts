import { z } from 'zod';
import { defineRoutes } from '../api/route.ts';

export const MAX_PUSH_LIMIT = 1_000_000;

export const pushLimitSchema = z.int().min(1).max(MAX_PUSH_LIMIT);

export const settingsSchema = z.strictObject({
  submissionsPerHour: pushLimitSchema,
  maxPendingItems: pushLimitSchema,
});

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
