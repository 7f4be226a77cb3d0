import { z } from 'zod';
import { defineRoutes } from '#shared/platform/api/route.ts';
import { belongingsSchema } from './schemas.ts';

export const accountRemovalRoutes = defineRoutes({
  belongings: {
    method: 'GET',
    path: '/admin/v1/accounts/:id/belongings',
    access: 'admin',
    summary: 'Count what would be deleted with an account',
    response: belongingsSchema,
  },
  remove: {
    method: 'DELETE',
    path: '/admin/v1/accounts/:id',
    access: 'admin',
    summary:
      'Delete an account, its belongings and what it issued to others. What it pushed or approved stays.',
    query: z.object({
      keep: z
        .string()
        .default('')
        .describe('The ids of issued credentials that are to go on working, with commas between'),
    }),
    response: 'none',
  },
});
