import { eq } from 'drizzle-orm';
import type { OwnServers } from '#core/mcp/hooks.ts';
import type { Database } from '#core/platform/database/connection.ts';
import { requireOwn } from './scope.ts';
import { ownServers } from './tables.ts';

export function ownServersIn(db: Database): OwnServers {
  const isIt = (id: string) => eq(ownServers.id, id);
  return {
    find: (id) => db.select().from(ownServers).where(isIt(id)).get(),
    requireReachable: (accountId, id) => requireOwn(db, ownServers, accountId, id),
    ids: () => db.select({ id: ownServers.id }).from(ownServers),
    change: (tx, id, changes) => void tx.update(ownServers).set(changes).where(isIt(id)).run(),
  };
}
