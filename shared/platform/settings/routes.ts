import { z } from 'zod';
import { defineRoutes } from '../api/route.ts';
import { FIELD_PROBLEMS } from '../errors/field-messages.ts';
import { dailyTokensSchema, trustedHostSchema } from './fields.ts';

export const MAX_PUSH_LIMIT = 1_000_000;

export const pushLimitSchema = z.int().min(1).max(MAX_PUSH_LIMIT);

export const pushLimitsSchema = z.object({
  submissionsPerHour: pushLimitSchema,
  maxPendingItems: pushLimitSchema,
});

/**
 * Parses a host with or without a port, and gives undefined for anything else. The host is spelt as
 * a URL would hold it.
 */
export function parseHost(text: string): { hostname: string; port?: number } | undefined {
  const [, host, port] = /^([\p{L}\d_.-]+|\[[\da-f:.]+\])(?::(\d{1,5}))?$/iu.exec(text) ?? [];
  if (!host || !URL.canParse(`http://${text}`)) return undefined;
  return { hostname: new URL(`http://${host}`).hostname, port: port ? Number(port) : undefined };
}

export const memberHostSchema = z
  .string()
  .trim()
  .toLowerCase()
  .max(260)
  .refine(parseHost, FIELD_PROBLEMS.host_and_port);

const settingsSchema = z.strictObject({
  ...pushLimitsSchema.shape,
  memberDailyTokens: dailyTokensSchema.describe('What each member may spend on models in a day'),
  trustedHosts: z.array(trustedHostSchema).max(1000).describe('A review does not call them new'),
  memberHosts: z
    .array(memberHostSchema)
    .max(1000)
    .describe('Private hosts that the MCP servers in members’ libraries may reach'),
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
