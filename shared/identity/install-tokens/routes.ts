import { z } from 'zod';
import { listQuery, pageOf } from '#shared/platform/api/list.ts';
import { defineRoutes } from '#shared/platform/api/route.ts';
import { installTokenSchema, newInstallTokenSchema } from './schemas.ts';

const tokenQuerySchema = listQuery(['created_at'], 'desc');

export const installTokenRoutes = defineRoutes({
  ownTokens: {
    method: 'GET',
    path: '/api/v1/install-tokens',
    access: 'account',
    summary: "List one's own install tokens",
    query: tokenQuerySchema,
    response: pageOf(installTokenSchema),
  },
  createToken: {
    method: 'POST',
    path: '/api/v1/install-tokens',
    access: 'account',
    summary: 'Make an install token. Only this answer holds the token itself.',
    body: newInstallTokenSchema,
    response: installTokenSchema.extend({ token: z.string() }),
    statuses: [201],
  },
  revokeOwnToken: {
    method: 'DELETE',
    path: '/api/v1/install-tokens/:id',
    access: 'account',
    summary: "Revoke one's own install token",
    response: 'none',
  },
  tokens: {
    method: 'GET',
    path: '/admin/v1/install-tokens',
    access: 'admin',
    summary: "List everyone's install tokens",
    query: tokenQuerySchema,
    response: pageOf(installTokenSchema),
  },
  revokeToken: {
    method: 'DELETE',
    path: '/admin/v1/install-tokens/:id',
    access: 'admin',
    summary: "Revoke anyone's install token",
    response: 'none',
  },
});
