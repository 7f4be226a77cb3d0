import { and, eq, type SQL } from 'drizzle-orm';
import type { ExportQuery } from '#shared/mcp/config/schemas.ts';
import { failure } from '#shared/mcp/errors.ts';
import { writeConfig } from '../config/write.ts';
import type { Context } from '../context.ts';
import { mcpServers, type ServerTable } from './tables.ts';

/** Exports the catalog's servers, unless `from` names a member's. */
export function exportServers(
  { db }: Context,
  { client, id, enabled }: ExportQuery,
  from?: { table: ServerTable; within: SQL },
) {
  const table = (from?.table ?? mcpServers) as typeof mcpServers;
  const where = and(
    from?.within,
    id ? eq(table.id, id) : undefined,
    enabled === undefined ? undefined : eq(table.enabled, enabled),
  );
  const rows = db
    .select(describingColumns(table))
    .from(table)
    .where(where)
    .orderBy(table.nameKey)
    .all();
  if (id && rows.length === 0) throw failure('mcp_server_not_found');
  return writeConfig(client, rows);
}

/** All that a client's file can say of a server. The tool lists, which may be large, are not read. */
export function describingColumns(servers: ServerTable) {
  const table = servers as typeof mcpServers;
  return {
    name: table.name,
    description: table.description,
    target: table.target,
    enabled: table.enabled,
    missingValues: table.missingValues,
    connectTimeoutMs: table.connectTimeoutMs,
    callTimeoutMs: table.callTimeoutMs,
    oauthScopes: table.oauthScopes,
    includeTools: table.includeTools,
    excludeTools: table.excludeTools,
    asImported: table.asImported,
  };
}
