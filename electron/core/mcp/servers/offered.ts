import type { Acting } from '#core/platform/audit/record.ts';
import type { Database } from '#core/platform/database/connection.ts';
import { listEntries } from '#core/registry/catalog/listing.ts';
import type { ExportQuery } from '#shared/mcp/config/schemas.ts';
import { failure } from '#shared/mcp/errors.ts';
import type { ServerQuery } from '#shared/mcp/servers/routes.ts';
import type { OfferedServer } from '#shared/mcp/servers/schemas.ts';
import { tokenCostOf } from '#shared/mcp/servers/tools.ts';
import type { Context } from '../context.ts';
import { exportServers } from './export.ts';
import { requireListed, whyWithheld } from './queries.ts';
import { offeredTools } from './snapshot.ts';
import { mcpServers, type ServerRow } from './tables.ts';

/** The operations for members, to whom a disabled server does not exist. */
export const offeredMcpOperations = {
  list,
  get,
  export: (context: Context, query: ExportQuery) =>
    exportServers(context, { ...query, enabled: true }),
};

function list({ db }: Context, actor: Acting, query: ServerQuery) {
  return listEntries(db, mcpServers, { ...query, enabled: true }, (row) =>
    describe(db, actor, row),
  );
}

function get({ db }: Context, actor: Acting, id: string) {
  const row = requireListed(db, id);
  if (!row.enabled) throw failure('mcp_server_not_found');
  return describe(db, actor, row);
}

function describe(db: Database, actor: Acting, row: ServerRow): OfferedServer {
  const tools = offeredTools(row);
  return {
    ...row,
    ...row.target,
    tools,
    tokenCost: tokenCostOf(tools),
    withheld: whyWithheld(db, actor.id, row),
  };
}
