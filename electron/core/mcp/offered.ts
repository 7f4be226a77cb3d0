import { failure } from '#shared/errors/app-error.ts';
import type { ExportQuery } from '#shared/mcp/config/schemas.ts';
import type { ServerQuery } from '#shared/mcp/routes.ts';
import type { OfferedServer } from '#shared/mcp/schemas.ts';
import { tokenCostOf } from '#shared/mcp/tools.ts';
import { listEntries } from '../catalog/listing.ts';
import type { Context } from '../context.ts';
import { requireListed } from './queries.ts';
import { offeredTools } from './snapshot.ts';
import { mcpServers, type ServerRow } from './tables.ts';
import { exportServers } from './transfer.ts';

/** What members get. A disabled server does not exist here. */
export const offeredMcpOperations = {
  list,
  get,
  export: (context: Context, query: ExportQuery) =>
    exportServers(context, { ...query, enabled: true }),
};

function list({ db }: Context, query: ServerQuery) {
  return listEntries(db, mcpServers, { ...query, enabled: true }, describe);
}

function get({ db }: Context, id: string) {
  const row = requireListed(db, id);
  if (!row.enabled) throw failure('mcp_server_not_found');
  return describe(row);
}

function describe(row: ServerRow): OfferedServer {
  const tools = offeredTools(row);
  return { ...row, ...row.target, tools, tokenCost: tokenCostOf(tools) };
}
