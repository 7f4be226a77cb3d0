import type { Logger } from 'pino';
import type { Topic } from '#shared/events/routes.ts';
import type { Address } from '#shared/sharing/fingerprint.ts';
import type { FolderWatcher } from './computer/watcher.ts';
import type { Database } from './database/connection.ts';
import { write } from './database/write.ts';
import type { Events } from './events/events.ts';
import type { OutgoingClient } from './http/outgoing.ts';
import type { Home } from './installs/home.ts';
import type { Sessions } from './mcp/sessions.ts';
import type { Writers } from './playground/writers.ts';
import type { Vault } from './vault/vault.ts';
import type { Workers } from './workers/pool.ts';

/** What an operation works with. There is one for each open data folder. */
export interface Context {
  /** The data folder. */
  folder: string;
  /** The database's: how many migrations it has had. */
  format: number;
  /** The folders of the user who runs Skilldesk. */
  home: Home;
  /** Watches the skills among them, while someone looks. */
  watcher: FolderWatcher;
  db: Database;
  /** Epoch milliseconds. */
  clock: () => number;
  log: Logger;
  events: Events;
  workers: Workers;
  vault: Vault;
  /** Sends every request that leaves Skilldesk. */
  outgoing: OutgoingClient;
  mcp: Sessions;
  writers: Writers;
  /** The address to give to others. The server keeps it current. */
  site: Address & { isShared: boolean };
}

/** Makes a change in one transaction, then announces what it touched. */
export async function commit<Result>(
  { db, clock, events }: Context,
  topics: Topic[],
  change: (db: Database, now: number) => Result,
): Promise<Result> {
  const result = await write(db, () => change(db, clock()));
  events.announce(topics);
  return result;
}

/** The same for what is one account's alone: nobody else hears of it. */
export async function commitFor<Result>(
  { db, clock, events }: Context,
  accountId: string,
  topics: Topic[],
  change: (db: Database, now: number) => Result,
): Promise<Result> {
  const result = await write(db, () => change(db, clock()));
  events.personal.announce({ accountId, topics });
  return result;
}

type Operation = (context: Context, ...args: never[]) => unknown;

type Service<Operations> = {
  [Name in keyof Operations]: Operations[Name] extends (
    context: Context,
    ...args: infer Args
  ) => infer Result
    ? (...args: Args) => Result
    : never;
};

/** Gives each of a feature's operations its context, so that callers need not hold one. */
export function bind<Operations extends Record<string, Operation>>(
  context: Context,
  operations: Operations,
): Service<Operations> {
  const bound = Object.entries(operations).map(([name, operation]) => [
    name,
    (...args: never[]) => operation(context, ...args),
  ]);
  return Object.fromEntries(bound) as Service<Operations>;
}
