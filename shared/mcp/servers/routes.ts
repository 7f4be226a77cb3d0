import { z } from 'zod';
import { flagSchema, searchParameter } from '#shared/platform/api/fields.ts';
import { listQuery, pageOf } from '#shared/platform/api/list.ts';
import { defineRoutes } from '#shared/platform/api/route.ts';
import { placeSchema } from '#shared/registry/catalog/entries.ts';
import {
  exportedSchema,
  exportQuerySchema,
  importedSchema,
  importSchema,
} from '../config/schemas.ts';
import { MCP_LIMITS } from './limits.ts';
import {
  acceptanceSchema,
  listedServerChangesSchema,
  newListedServerSchema,
  offeredServerSchema,
  serverSchema,
  toolReviewSchema,
} from './schemas.ts';

const offeredQuerySchema = listQuery(
  ['name', 'sort_order', 'created_at', 'updated_at'],
  'asc',
).extend({
  q: searchParameter,
});

const serverQuerySchema = offeredQuerySchema.extend({
  enabled: flagSchema.optional(),
  held: flagSchema.optional().describe('Whether changed tools wait for review'),
});

export type ServerQuery = z.infer<typeof serverQuerySchema>;

export const mcpRoutes = defineRoutes({
  list: {
    method: 'GET',
    path: '/admin/v1/mcp-servers',
    access: 'admin',
    summary: 'List MCP servers',
    query: serverQuerySchema,
    response: pageOf(serverSchema),
  },
  create: {
    method: 'POST',
    path: '/admin/v1/mcp-servers',
    access: 'admin',
    summary: 'Add an MCP server, disabled. Only the owner may add, change or run a stdio one.',
    body: newListedServerSchema,
    response: serverSchema,
    statuses: [201],
  },
  get: {
    method: 'GET',
    path: '/admin/v1/mcp-servers/:id',
    access: 'admin',
    summary: 'Read an MCP server',
    response: serverSchema,
  },
  update: {
    method: 'PATCH',
    path: '/admin/v1/mcp-servers/:id',
    access: 'admin',
    summary: 'Change an MCP server. A mask sent back keeps its secret, unless the address changes.',
    body: listedServerChangesSchema,
    response: serverSchema,
  },
  move: {
    method: 'POST',
    path: '/admin/v1/mcp-servers/:id/move',
    access: 'admin',
    summary: 'Put an MCP server just before or after another in the catalog',
    body: placeSchema,
    response: serverSchema,
  },
  remove: {
    method: 'DELETE',
    path: '/admin/v1/mcp-servers/:id',
    access: 'admin',
    summary: 'Delete an MCP server and its calls',
    response: 'none',
  },
  confirmCommand: {
    method: 'POST',
    path: '/admin/v1/mcp-servers/:id/confirm-command',
    access: 'owner',
    summary: 'Allow a stdio server’s command to run, by repeating it as it is shown',
    body: z.strictObject({ command: z.string(), args: z.array(z.string()) }),
    response: serverSchema,
  },
  sync: {
    method: 'POST',
    path: '/admin/v1/mcp-servers/:id/sync',
    access: 'admin',
    summary: 'Read the server’s tools. A failure is in `lastError`, and keeps the last good list.',
    response: serverSchema,
  },
  review: {
    method: 'GET',
    path: '/admin/v1/mcp-servers/:id/review',
    access: 'admin',
    summary: 'Compare the discovered tools with the accepted ones, and check their text',
    response: toolReviewSchema,
  },
  accept: {
    method: 'POST',
    path: '/admin/v1/mcp-servers/:id/accept',
    access: 'admin',
    summary: 'Accept the changes to some tools, or to all',
    body: acceptanceSchema,
    response: serverSchema,
  },
  import: {
    method: 'POST',
    path: '/admin/v1/mcp-servers/import',
    access: 'admin',
    summary: 'Add the servers of a client’s configuration file, or preview that. Nothing is run.',
    body: importSchema,
    // The file is JSON inside JSON, and grows by its escapes.
    bodyBytes: 2 * MCP_LIMITS.configBytes,
    response: importedSchema,
  },
  export: {
    method: 'GET',
    path: '/admin/v1/mcp-servers/export',
    access: 'admin',
    summary: 'Write servers as a client’s configuration, with variables in place of secrets',
    query: exportQuerySchema,
    response: exportedSchema,
  },
});

export const offeredMcpRoutes = defineRoutes({
  list: {
    method: 'GET',
    path: '/api/v1/mcp-servers',
    access: 'account',
    summary: 'List the enabled MCP servers',
    query: offeredQuerySchema,
    response: pageOf(offeredServerSchema),
  },
  get: {
    method: 'GET',
    path: '/api/v1/mcp-servers/:id',
    access: 'account',
    summary: 'Read an enabled MCP server',
    response: offeredServerSchema,
  },
  export: {
    method: 'GET',
    path: '/api/v1/mcp-servers/export',
    access: 'account',
    summary:
      'Write enabled servers as a client’s configuration, with variables in place of secrets',
    query: exportQuerySchema,
    response: exportedSchema,
  },
});
