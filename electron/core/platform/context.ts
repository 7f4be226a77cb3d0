import type { Logger } from 'pino';
import type { Address } from '#shared/platform/fingerprint.ts';
import type { Database } from './database/connection.ts';
import type { Events } from './events/events.ts';
import type { OutgoingClient } from './http/outgoing.ts';
import type { tasks } from './tasks.ts';
import type { Vault } from './vault/vault.ts';
import type { WorkersFor } from './workers/pool.ts';

/** What an operation works with. There is one for each open data folder, and later domains add to its type. */
export interface Context {
  /** The data folder. */
  folder: string;
  /** The database's format, which is the number of migrations that it has had. */
  format: number;
  db: Database;
  /** Returns the present time, in milliseconds since the epoch. */
  clock: () => number;
  log: Logger;
  events: Events;
  workers: WorkersFor<typeof tasks>;
  vault: Vault;
  /** Sends every request that leaves Skilldesk. */
  outgoing: OutgoingClient;
  /** The address to give to others. The server keeps it current. */
  publicAddress: Address & { isShared: boolean };
}
