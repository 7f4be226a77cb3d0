import { eq, sql } from 'drizzle-orm';
import type { SkillFile } from '#shared/files/manifest.ts';
import type { BlobFacts } from '#shared/files/routes.ts';
import { MB } from '#shared/limits.ts';
import { oncePerConnection, withoutSyncing, type Database } from '../database/connection.ts';
import { letOthersWrite, write } from '../database/write.ts';
import type { Opened } from '../readers/opener.ts';
import { asBuffer, describeFile, digestOf } from './content.ts';
import { openerFor, packReading, putReading } from './readings.ts';
import { blobContents, blobs, manifestEntries, manifests } from './tables.ts';

/**
 * A file with `bytes` is stored; one without must be stored already. `opened` is what an `Opener`
 * gave for it, if it has met one.
 */
export type FileToStore = SkillFile & { bytes?: Buffer; opened?: Opened | null };

type Readings = Map<string, ReturnType<typeof packReading>>;

/** A batch of this weight holds the write lock for a few tens of milliseconds. */
const BATCH_BYTES = 4 * MB;
/** What writing one row costs, as the number of blob bytes that take as long. */
const ROW_BYTES = 4096;

/**
 * Stores manifests with their blobs, in batches. Storing one again renews it against the sweep.
 * For the writing worker only. They are on disk once the commit that refers to them is.
 */
export async function storeManifests(
  db: Database,
  lists: FileToStore[][],
  now: number,
): Promise<void> {
  const steps = stepsToStore(db, lists, await readingsOf(db, lists.flat()), now);
  const writeBatch = () => {
    for (let weight = 0; weight < BATCH_BYTES;) {
      const step = steps.next();
      if (step.done) return false;
      weight += step.value;
    }
    return true;
  };
  await withoutSyncing(db, async () => {
    while (await write(db, writeBatch)) await letOthersWrite();
  });
}

/** A worker's task: stores one file's content, for a manifest to refer to later. */
export async function storeBlob(
  db: Database,
  { content, now }: { content: Uint8Array; now: number },
): Promise<BlobFacts> {
  const file = describeFile('', asBuffer(content), false);
  const readings = await readingsOf(db, [file]);
  await withoutSyncing(db, () => write(db, () => putBlob(db, file, readings, now)));
  const { sha256, size, binary, shebang } = file;
  return { sha256, size, binary, shebang };
}

/**
 * Archives and documents are opened before they are stored, since that cannot be done in a
 * transaction, and a review runs in one.
 */
async function readingsOf(db: Database, files: FileToStore[]): Promise<Readings> {
  const opener = openerFor(db);
  const readings: Readings = new Map();
  for (const file of files) {
    const { sha256, bytes, binary } = file;
    const opened = 'opened' in file ? file.opened : bytes && (await opener.open({ bytes, binary }));
    if (opened) readings.set(sha256, packReading(sha256, opened));
  }
  return readings;
}

/** Returns the number of bytes handled. Storing a file again mends it, if the disk has damaged it. */
function putBlob(db: Database, file: FileToStore, readings: Readings, now: number): number {
  const { sha256, size, binary, shebang, bytes } = file;
  const statements = statementsOf(db);
  const isStored = statements.renewBlob.run({ sha256, now }).changes > 0;
  if (isStored && !bytes) return 0;
  if (!isStored) statements.addBlob.run({ sha256, size, binary, shebang, now });
  statements.putContent.run({ sha256, bytes });
  const reading = readings.get(sha256);
  if (reading) putReading(db, reading);
  return size + (reading?.packed.length ?? 0);
}

/** Yields each step's weight. A batch may end after any of them and leave the database whole. */
function* stepsToStore(
  db: Database,
  lists: FileToStore[][],
  readings: Readings,
  now: number,
): Generator<number> {
  const statements = statementsOf(db);
  for (const files of lists) {
    for (const file of files) yield ROW_BYTES + putBlob(db, file, readings, now);
    const digest = digestOf(files);
    if (statements.renewManifest.run({ digest, now }).changes === 0) {
      statements.addManifest.run({ digest, now });
      for (const { path, sha256, executable } of files) {
        statements.addEntry.run({ digest, path, sha256, executable });
      }
    }
    yield ROW_BYTES * files.length;
  }
}

const statementsOf = oncePerConnection((db) => {
  const given = sql.placeholder;
  const storedAt = sql`${given('now')}`;
  const [sha256, digest] = [given('sha256'), given('digest')];
  const facts = { size: given('size'), binary: given('binary'), shebang: given('shebang') };
  const entry = { manifest: digest, path: given('path'), sha256, executable: given('executable') };
  return {
    renewBlob: db.update(blobs).set({ storedAt }).where(eq(blobs.sha256, sha256)).prepare(),
    addBlob: db
      .insert(blobs)
      .values({ sha256, ...facts, storedAt })
      .prepare(),
    putContent: db
      .insert(blobContents)
      .values({ sha256, bytes: given('bytes') })
      .onConflictDoUpdate({
        target: blobContents.sha256,
        set: { bytes: sql`excluded.bytes` },
        setWhere: sql`${blobContents.bytes} <> excluded.bytes`,
      })
      .prepare(),
    renewManifest: db
      .update(manifests)
      .set({ storedAt })
      .where(eq(manifests.digest, digest))
      .prepare(),
    addManifest: db.insert(manifests).values({ digest, storedAt }).prepare(),
    addEntry: db.insert(manifestEntries).values(entry).prepare(),
  };
});
