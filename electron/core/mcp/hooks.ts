import type { SQLWrapper } from 'drizzle-orm';
import type { Transaction } from '#core/platform/database/connection.ts';
import { defineQuestion } from '#core/platform/hooks.ts';
import type { ServerRow } from './servers/tables.ts';

/** Members' own servers are connected and tested like the catalog's, and are kept by a later domain. */
export interface OwnServers {
  find: (id: string) => ServerRow | undefined;
  /** Throws unless the server is one of the account's own items, or of its workspaces'. */
  requireReachable: (accountId: string, id: string) => ServerRow;
  /** A subquery for the ids of all members' own servers. */
  ids: () => SQLWrapper;
  change: (tx: Transaction, id: string, changes: Partial<ServerRow>) => void;
}

export const ownServerStore = defineQuestion<undefined, OwnServers>('ownServerStore');
