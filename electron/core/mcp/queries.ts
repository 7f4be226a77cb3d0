import { eq } from 'drizzle-orm';
import { failure } from '#shared/errors/app-error.ts';
import type { McpServer, Target } from '#shared/mcp/schemas.ts';
import { readOwner } from '../accounts/queries.ts';
import type { Acting } from '../audit/record.ts';
import type { Database } from '../database/connection.ts';
import { mcpServers, type ServerRow } from './tables.ts';

export const SORT_COLUMNS = {
  name: mcpServers.nameKey,
  created_at: mcpServers.createdAt,
  updated_at: mcpServers.updatedAt,
};

export function findServer(db: Database, id: string): ServerRow | undefined {
  return db.select().from(mcpServers).where(eq(mcpServers.id, id)).get();
}

export function requireServer(db: Database, id: string): ServerRow {
  const server = findServer(db, id);
  if (!server) throw failure('mcp_server_not_found');
  return server;
}

/** A stdio server runs a program on the host, which is the owner's alone. */
export function mayUse(
  db: Database,
  actor: Acting,
  { transport }: Pick<Target, 'transport'>,
): boolean {
  return transport !== 'stdio' || actor.id === readOwner(db).id;
}

/** A server that the actor may change and run. */
export function requireUsable(db: Database, actor: Acting, id: string): ServerRow {
  const server = requireServer(db, id);
  if (!mayUse(db, actor, server.target)) throw failure('owner_required');
  return server;
}

export function changeServer(db: Database, id: string, changes: Partial<ServerRow>): ServerRow {
  db.update(mcpServers).set(changes).where(eq(mcpServers.id, id)).run();
  return requireServer(db, id);
}

export function describeServer(row: ServerRow): McpServer {
  const { target, lastProblem, sealedOauth } = row;
  const lastError = lastProblem ? `${lastProblem.cause} ${lastProblem.fix}` : '';
  return { ...row, ...target, lastError, signedIn: sealedOauth !== null };
}
