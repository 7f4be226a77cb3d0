import { and, getTableName, gt, inArray, lt, sql, type SQL } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import { HOUR_MS } from '#shared/platform/limits.ts';
import type { Database, Transaction } from '../database/connection.ts';
import { yieldWriteLock, write } from '../database/write.ts';
import { blobs, manifests } from './tables.ts';

/**
 * The grace period is far longer than any push takes between storing its files and recording the
 * items that use them.
 */
const GRACE_MS = HOUR_MS;
const BATCH_ROWS = 50;
const BATCH_PAGES = 256;

/** Deletes the manifests, then the blobs, that nothing refers to and that were not stored lately. */
export async function sweep(db: Database, { now }: { now: number }) {
  await write(db, (tx) => {
    // What was stored while the clock was ahead starts its grace now.
    for (const table of [manifests, blobs]) {
      tx.update(table)
        .set({ storedAt: now })
        .where(gt(table.storedAt, now + GRACE_MS))
        .run();
    }
  });
  const deleted = {
    manifests: await deleteUnused(db, manifests.digest, lt(manifests.storedAt, now - GRACE_MS)),
    blobs: await deleteUnused(db, blobs.sha256, lt(blobs.storedAt, now - GRACE_MS)),
  };
  await shrinkFile(db);
  return deleted;
}

/** Gives the freed pages back to the file system. */
async function shrinkFile(db: Database): Promise<void> {
  const free = Number(db.$client.pragma('freelist_count', { simple: true }));
  for (let done = 0; done < free; done += BATCH_PAGES) {
    await write(db, (tx) => tx.$client.exec(`PRAGMA incremental_vacuum(${BATCH_PAGES})`));
    await yieldWriteLock();
  }
}

async function deleteUnused(db: Database, key: SQLiteColumn, isOld: SQL): Promise<number> {
  const unused = and(isOld, ...unreferenced(db, key));
  const candidates = db.select({ key }).from(key.table).where(unused).all();
  // The condition is asked again under the lock, since a row may have come into use meanwhile.
  const remove = (tx: Transaction, batch: typeof candidates) => {
    const isInBatch = inArray(
      key,
      batch.map((row) => row.key),
    );
    return tx.delete(key.table).where(and(isInBatch, unused)).run().changes;
  };

  let deleted = 0;
  for (let start = 0; start < candidates.length; start += BATCH_ROWS) {
    const batch = candidates.slice(start, start + BATCH_ROWS);
    deleted += await write(db, (tx) => remove(tx, batch));
    await yieldWriteLock();
  }
  return deleted;
}

/**
 * The users of a table are read from the schema, so that a new feature cannot be forgotten here.
 * A foreign key that cascades marks a part of the row, not a user of it.
 */
function unreferenced(db: Database, key: SQLiteColumn): SQL[] {
  const users = db.all<{ name: string; column: string }>(sql`
    select tables.name, keys."from" as "column"
    from sqlite_schema as tables, pragma_foreign_key_list(tables.name) as keys
    where tables.type = 'table' and keys."table" = ${getTableName(key.table)} and keys.on_delete <> 'CASCADE'`);
  return users.map(({ name, column }) => {
    const table = sql.identifier(name);
    return sql`not exists (select 1 from ${table} where ${table}.${sql.identifier(column)} = ${key})`;
  });
}
