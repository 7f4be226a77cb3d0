import { z } from 'zod';
import { pageOf } from '../api/list.ts';
import { defineRoutes } from '../api/route.ts';
import {
  accountChangesSchema,
  accountQuerySchema,
  accountSchema,
  belongingsSchema,
  credentialSchema,
  inviteSchema,
  keepSchema,
  newAccountSchema,
  newestFirstSchema,
  newInviteSchema,
  newTokenSchema,
  oneTimeLinkSchema,
  tokenSchema,
} from './schemas.ts';

export const accountRoutes = defineRoutes({
  list: {
    method: 'GET',
    path: '/admin/v1/accounts',
    access: 'admin',
    summary: 'List accounts',
    query: accountQuerySchema,
    response: pageOf(accountSchema),
  },
  create: {
    method: 'POST',
    path: '/admin/v1/accounts',
    access: 'admin',
    summary: 'Make an account with no password, for a token or a reset link',
    body: newAccountSchema,
    response: accountSchema,
    statuses: [201],
  },
  get: {
    method: 'GET',
    path: '/admin/v1/accounts/:id',
    access: 'admin',
    summary: 'Read an account',
    response: accountSchema,
  },
  update: {
    method: 'PATCH',
    path: '/admin/v1/accounts/:id',
    access: 'admin',
    summary:
      'Rename, promote, demote, disable or enable an account. Demoting and disabling end what it issued to others.',
    body: accountChangesSchema,
    response: accountSchema,
  },
  issued: {
    method: 'GET',
    path: '/admin/v1/accounts/:id/issued',
    access: 'admin',
    summary: 'List the keys, tokens, invites and password links that an account made for others',
    response: z.object({ credentials: z.array(credentialSchema) }),
  },
  revokeIssued: {
    method: 'POST',
    path: '/admin/v1/accounts/:id/issued/revoke',
    access: 'admin',
    summary: 'End what an account made for others, and leave the account as it is',
    body: z.strictObject({ keep: keepSchema }),
    response: 'none',
  },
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
  createResetLink: {
    method: 'POST',
    path: '/admin/v1/accounts/:id/reset-link',
    access: 'admin',
    summary: 'Make a link that sets the password. Earlier ones stop working.',
    response: oneTimeLinkSchema,
    statuses: [201],
  },
  tokens: {
    method: 'GET',
    path: '/admin/v1/accounts/:id/tokens',
    access: 'admin',
    summary: "List an account's API tokens",
    query: newestFirstSchema,
    response: pageOf(tokenSchema),
  },
  createToken: {
    method: 'POST',
    path: '/admin/v1/accounts/:id/tokens',
    access: 'admin',
    summary: 'Make an API token. Only this answer holds the token itself.',
    body: newTokenSchema,
    response: tokenSchema.extend({ token: z.string() }),
    statuses: [201],
  },
  revokeToken: {
    method: 'DELETE',
    path: '/admin/v1/accounts/:id/tokens/:tokenId',
    access: 'admin',
    summary: 'Revoke an API token',
    response: 'none',
  },
  invites: {
    method: 'GET',
    path: '/admin/v1/invites',
    access: 'admin',
    summary: 'List the invites that can still be used',
    query: newestFirstSchema,
    response: pageOf(inviteSchema),
  },
  invite: {
    method: 'POST',
    path: '/admin/v1/invites',
    access: 'admin',
    summary: 'Make a link that lets one person join',
    body: newInviteSchema,
    response: inviteSchema.extend(oneTimeLinkSchema.shape),
    statuses: [201],
  },
  withdrawInvite: {
    method: 'DELETE',
    path: '/admin/v1/invites/:id',
    access: 'admin',
    summary: 'Withdraw an invite',
    response: 'none',
  },
});
