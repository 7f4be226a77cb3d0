import { z } from 'zod';
import { timeSchema } from '../api/fields.ts';
import { defineRoutes } from '../api/route.ts';

export const ROLES = ['admin', 'user'] as const;

const accountSchema = z.object({
  id: z.string(),
  name: z.string(),
  role: z.enum(ROLES),
  isDefault: z.boolean().describe('Whether this is the owner'),
});

export type Account = z.infer<typeof accountSchema>;

export const accountRoutes = defineRoutes({
  redeemLink: {
    method: 'POST',
    path: '/auth/v1/sign-in-link',
    access: 'public',
    summary: 'Trade the code of a one-time sign-in link for a bearer token',
    body: z.strictObject({ code: z.string().max(200) }),
    response: z.object({ token: z.string(), expiresAt: timeSchema }),
  },
  me: {
    method: 'GET',
    path: '/api/v1/me',
    access: 'account',
    summary: 'Read the calling account',
    response: accountSchema,
  },
});
