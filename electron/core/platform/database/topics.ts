import { getTableName } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import { getTableConfig, type SQLiteColumn, type SQLiteTable } from 'drizzle-orm/sqlite-core';
import type { Topic } from '#shared/platform/contract-types.ts';
import type { Database } from './connection.ts';

export interface TableTopic {
  table: SQLiteTable;
  /**
   * The topic under which a change to the table is announced, or null for a table that no view
   * shows.
   */
  topic: Topic | null;
  /** A change to nothing but these columns is not announced. */
  quiet?: SQLiteColumn[];
}

type Report = (topics: Topic[], accountId?: string) => void;

const watched = new WeakMap<Database, { written: Set<Topic>; report: Report }>();

/**
 * Calls `report` after each commit on this connection, with the topics of the tables that changed.
 * SQLite's own triggers tell which, so cascades count, and a statement that matched no row does not.
 * The triggers are temporary, and never reach the file.
 */
export function watchTables(db: Database, tables: TableTopic[], report: Report): void {
  const written = new Set<Topic>();
  watched.set(db, { written, report });
  db.$client.function('note_topic', (topic: Topic) => void written.add(topic));
  db.$client.exec(`BEGIN; ${tables.flatMap(triggersOn).join(' ')} COMMIT;`);
}

function triggersOn({ table, topic, quiet }: TableTopic): string[] {
  if (topic === null) return [];
  const name = getTableName(table);
  const loud =
    quiet &&
    getTableConfig(table).columns.filter((column: SQLiteColumn) => !quiet.includes(column));
  const update = loud ? `UPDATE OF ${loud.map((one) => toSnakeCase(one.name)).join()}` : 'UPDATE';
  return ['INSERT', update, 'DELETE'].map(
    (event, index) =>
      `CREATE TEMP TRIGGER "topic_${name}_${index}" AFTER ${event} ON "${name}"
       BEGIN SELECT note_topic('${topic}'); END;`,
  );
}

/** Runs a whole transaction, and reports its topics unless it throws. */
export function reportingTopics<Result>(
  db: Database,
  accountId: string | undefined,
  transaction: () => Result,
): Result {
  const watch = watched.get(db);
  watch?.written.clear();
  const result = transaction();
  if (watch?.written.size) watch.report([...watch.written], accountId);
  return result;
}
