import {
  withoutSyncing,
  type Database,
  type Transaction,
} from '#core/platform/database/connection.ts';
import { yieldWriteLock, write } from '#core/platform/database/write.ts';
import { asBuffer, describeFile } from '#core/platform/files/content.ts';
import { putBlob, putManifest } from '#core/platform/files/write.ts';
import type { BlobFacts, SkillFile } from '#shared/platform/files/manifest.ts';
import { MB } from '#shared/platform/limits.ts';
import type { Opened } from '../readers/opener.ts';
import { openerFor, packReading, putReading } from './readings.ts';

/**
 * A file with `bytes` is stored; one without must be stored already. `opened` is what a
 * `ContainerOpener` gave for it, if it has met one.
 */
export type FileToStore = SkillFile & { bytes?: Buffer; opened?: Opened | null };

type Readings = Map<string, ReturnType<typeof packReading>>;

/** A batch of this weight holds the write lock for a few tens of milliseconds. */
const BATCH_BYTES = 4 * MB;
/** What writing one row costs, as the number of blob bytes that take as long. */
const ROW_BYTES = 4096;

/**
 * Stores manifests with their blobs, in batches. Storing one again renews it against the sweep.
 * Only a worker may call this. They are on disk once the commit that refers to them is.
 */
export async function storeManifests(
  db: Database,
  lists: FileToStore[][],
  now: number,
): Promise<void> {
  const steps = stepsToStore(lists, await readingsOf(db, lists.flat()), now);
  const writeBatch = (tx: Transaction) => {
    for (let weight = 0; weight < BATCH_BYTES;) {
      const step = steps.next();
      if (step.done) return false;
      weight += step.value(tx);
    }
    return true;
  };
  await withoutSyncing(db, async () => {
    while (await write(db, writeBatch)) await yieldWriteLock();
  });
}

/** Stores one file's content, in a worker, for a manifest to refer to later. */
export async function storeBlob(
  db: Database,
  { content, now }: { content: Uint8Array; now: number },
): Promise<BlobFacts> {
  const file = describeFile('', asBuffer(content), false);
  const readings = await readingsOf(db, [file]);
  await withoutSyncing(db, () => write(db, (tx) => putFile(tx, file, readings, now)));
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

/** Stores one file, and returns the number of bytes written. */
function putFile(tx: Transaction, file: FileToStore, readings: Readings, now: number): number {
  if (!putBlob(tx, file, now)) return 0;
  const reading = readings.get(file.sha256);
  if (reading) putReading(tx, reading);
  return file.size + (reading?.packed.length ?? 0);
}

/** Each step returns its weight. A batch may end after any of them and leave the database whole. */
function* stepsToStore(lists: FileToStore[][], readings: Readings, now: number) {
  for (const files of lists) {
    for (const file of files) {
      yield (tx: Transaction) => ROW_BYTES + putFile(tx, file, readings, now);
    }
    yield (tx: Transaction) => {
      putManifest(tx, files, now);
      return ROW_BYTES * files.length;
    };
  }
}
