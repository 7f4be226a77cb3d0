import { z } from 'zod';
import { timeSchema } from '#shared/platform/api/fields.ts';
import { listQuery } from '#shared/platform/api/list.ts';
import { dailyTokensSchema } from '#shared/platform/settings/fields.ts';

export const USAGE_DAYS = 30;

export const usageSchema = z.object({
  dailyTokens: dailyTokensSchema
    .nullable()
    .describe('The allowance. Null for an admin, who has no limit.'),
  usedToday: z.int(),
  renewsAt: timeSchema.describe('The next midnight on the server'),
  days: z
    .array(z.object({ day: z.iso.date(), tokens: z.int() }))
    .describe(`The last ${USAGE_DAYS}, ending with today`),
});

export const memberUsageSchema = usageSchema.extend({
  id: z.string().describe('The account’s'),
  name: z.string(),
  dailyTokens: dailyTokensSchema,
  hasOwnAllowance: z.boolean().describe('False if it follows the setting `memberDailyTokens`'),
});

export const usageQuerySchema = listQuery(['tokens', 'name'], 'desc');

export type Usage = z.infer<typeof usageSchema>;
export type MemberUsage = z.infer<typeof memberUsageSchema>;
export type UsageQuery = z.infer<typeof usageQuerySchema>;
