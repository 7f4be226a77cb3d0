import type { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core';
import type { Names } from '#shared/platform/contract-types.ts';
import type { Comparison } from './backups/comparison.ts';
import type { ExportOutput } from './backups/export-output.ts';
import type { Database } from './database/connection.ts';
import type { TableTopic } from './database/topics.ts';
import type { Listener } from './hooks.ts';
import type { JobHandler } from './jobs/queue.ts';

/**
 * All that the app needs to know of a domain. Each domain's `domain.ts` has one, and must say "none"
 * where it has none. `Contract` is the domain's `names` in `shared/`.
 */
export interface Domain<Context, Contract extends Names> {
  /** The operations of each feature, or a function that makes its service. */
  services: Record<string, Operations<Context> | ((context: Context) => object)>;
  /** Every table that the domain writes, each made by `own`. */
  tables: OwnedTable[];
  jobs: Record<Contract['jobTypes'][number], JobHandler<Context>>;
  /** What the domain does when a hook is emitted, and the questions that it answers. */
  listeners: Listener[];
  /** Runs whenever a data folder is opened, before any request or job. */
  start: ((context: Context) => unknown)[];
  /** Writes the domain's part of "Export everything". */
  exports: ((db: Database, output: ExportOutput) => void)[];
  /** Repeats, in a backup that is being restored, what has been revoked since. */
  carryOver: ((comparison: Comparison) => void)[];
  /** Counts what would be deleted with an account. The rows themselves go by their foreign keys. */
  belongings: ((db: Database, accountId: string, now: number) => object) | null;
  /** Ends the work in progress that belongs to an account which is about to be deleted. */
  releaseAccount?: (context: Context, accountId: string) => Promise<unknown>;
}

export interface OwnedTable extends TableTopic {
  /**
   * How the owner is told of rows whose `sealed…` columns can no longer be decrypted. It is null if
   * only a member is told.
   */
  secrets?: { kind: string; id: SQLiteColumn; name: SQLiteColumn } | null;
}

type Duties<Table> = Pick<OwnedTable, 'topic' | 'quiet'> &
  ([Extract<keyof Table, `sealed${string}`>] extends [never]
    ? unknown
    : Required<Pick<OwnedTable, 'secrets'>>);

/** Declares a table. For one with a `sealed…` column, the compiler demands `secrets`. */
export function own<Table extends SQLiteTable>(table: Table, duties: Duties<Table>): OwnedTable {
  return { table, ...duties };
}

export type Operations<Context> = Record<string, (context: Context, ...args: never[]) => unknown>;

/** A domain's services as their callers see them, with the context already given. */
export type ServicesOf<Declared> = {
  [Feature in keyof Declared]: Declared[Feature] extends (context: never) => infer Service
    ? Service
    : { [Name in keyof Declared[Feature]]: WithoutContext<Declared[Feature][Name]> };
};

type WithoutContext<Operation> = Operation extends (
  context: never,
  ...args: infer Args
) => infer Result
  ? (...args: Args) => Result
  : never;
