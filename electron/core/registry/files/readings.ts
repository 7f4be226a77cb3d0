import { hash } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { and, eq, ne, or, sql } from 'drizzle-orm';
import {
  oncePerConnection,
  type Database,
  type Transaction,
} from '#core/platform/database/connection.ts';
import { CHECKS_REVISION } from '#shared/registry/checks/revision.ts';
import { ContainerOpener, type Opened } from '../readers/opener.ts';
import { blobReadings as readings } from './tables.ts';

const statementsOf = oncePerConnection((db) => {
  const isCurrent = eq(readings.revision, CHECKS_REVISION);
  const sha256 = sql.placeholder('sha256');
  const given = sql`(select value from json_each(${sql.placeholder('hashes')}))`;
  return {
    find: db
      .select({ packed: readings.packed })
      .from(readings)
      .where(and(eq(readings.sha256, sha256), isCurrent))
      .prepare(),
    list: db
      .select({ sha256: readings.sha256, timedOut: readings.timedOut })
      .from(readings)
      .where(and(sql`${readings.sha256} in ${given}`, isCurrent))
      .orderBy(readings.sha256)
      .prepare(),
  };
});

/** What was read inside a stored file, if it is a container and today's readers have opened it. */
export function findReading(db: Database, sha256: string): Opened | undefined {
  const row = statementsOf(db).find.get({ sha256 });
  return row && (JSON.parse(inflateRawSync(row.packed).toString()) as Opened);
}

/** Returns an opener that does not open a stored file again. */
export function openerFor(db: Database): ContainerOpener {
  return new ContainerOpener(({ bytes }) => findReading(db, hash('sha256', bytes)));
}

/** Says which of these files have a reading, without loading any. */
export function listReadings(db: Database, files: { sha256: string }[]) {
  return statementsOf(db).list.all({ hashes: JSON.stringify(files.map(({ sha256 }) => sha256)) });
}

/** Compresses a reading for storage. This is slow, so it is done before the write lock is taken. */
export function packReading(sha256: string, opened: Opened) {
  const packed = deflateRawSync(JSON.stringify(opened), { level: 1 });
  return { sha256, revision: CHECKS_REVISION, timedOut: opened.timedOut, packed };
}

/** A reading that was finished stays, since a later try on a busy machine may run out of time. */
export function putReading(tx: Transaction, row: ReturnType<typeof packReading>): void {
  const setWhere = or(ne(readings.revision, CHECKS_REVISION), eq(readings.timedOut, true));
  tx.insert(readings)
    .values(row)
    .onConflictDoUpdate({ target: readings.sha256, set: row, setWhere })
    .run();
}
