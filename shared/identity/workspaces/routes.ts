import { z } from 'zod';
import { nameSchema, timeSchema } from '#shared/platform/api/fields.ts';
import { listQuery, pageOf } from '#shared/platform/api/list.ts';
import { defineRoutes } from '#shared/platform/api/route.ts';
import { itemCountsSchema } from './item-counts.ts';

const workspaceSchema = z.object({
  id: z.string(),
  name: z.string(),
  members: z.array(z.object({ id: z.string(), name: z.string() })),
  createdAt: timeSchema,
});

const namedSchema = z.strictObject({ name: nameSchema });
const workspaceQuerySchema = listQuery(['name', 'created_at'], 'asc');

export type Workspace = z.infer<typeof workspaceSchema>;
export type WorkspaceQuery = z.infer<typeof workspaceQuerySchema>;

export const workspaceRoutes = defineRoutes({
  list: {
    method: 'GET',
    path: '/admin/v1/workspaces',
    access: 'admin',
    summary: 'List workspaces with their members',
    query: workspaceQuerySchema,
    response: pageOf(workspaceSchema),
  },
  create: {
    method: 'POST',
    path: '/admin/v1/workspaces',
    access: 'admin',
    summary: 'Make a workspace',
    body: namedSchema,
    response: workspaceSchema,
    statuses: [201],
  },
  rename: {
    method: 'PATCH',
    path: '/admin/v1/workspaces/:id',
    access: 'admin',
    summary: 'Rename a workspace',
    body: namedSchema,
    response: workspaceSchema,
  },
  belongings: {
    method: 'GET',
    path: '/admin/v1/workspaces/:id/belongings',
    access: 'admin',
    summary: 'Count what would be deleted with a workspace',
    response: itemCountsSchema,
  },
  remove: {
    method: 'DELETE',
    path: '/admin/v1/workspaces/:id',
    access: 'admin',
    summary: 'Delete a workspace and its library',
    response: 'none',
  },
  addMember: {
    method: 'PUT',
    path: '/admin/v1/workspaces/:id/members/:accountId',
    access: 'admin',
    summary: 'Add a member',
    response: workspaceSchema,
  },
  removeMember: {
    method: 'DELETE',
    path: '/admin/v1/workspaces/:id/members/:accountId',
    access: 'admin',
    summary: 'Remove a member',
    response: workspaceSchema,
  },
  own: {
    method: 'GET',
    path: '/api/v1/workspaces',
    access: 'account',
    summary: "List the caller's workspaces",
    query: workspaceQuerySchema,
    response: pageOf(workspaceSchema),
  },
  leave: {
    method: 'DELETE',
    path: '/api/v1/workspaces/:id/membership',
    access: 'account',
    summary: 'Leave a workspace. What you shared there stays.',
    response: 'none',
  },
});
