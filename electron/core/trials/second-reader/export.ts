import { eq } from 'drizzle-orm';
import type { ExportOutput } from '#core/platform/backups/export-output.ts';
import type { Database } from '#core/platform/database/connection.ts';
import { items } from '#core/registry/submissions/tables.ts';
import { readingSchema } from '#shared/trials/second-reader/schemas.ts';
import { describeReading } from './describe.ts';
import { readingsOf } from './queries.ts';
import { readings, type ReadingRow } from './tables.ts';

const FOLDER = 'second-reader';

/** Writes one file for each set of files that a model has read, with its readings, newest first. */
export function exportReadings(db: Database, output: ExportOutput): void {
  const subjects = output.attempt(FOLDER, () =>
    db
      .select({ digest: readings.digest, name: items.name })
      .from(readings)
      .leftJoin(items, eq(items.manifest, readings.digest))
      .groupBy(readings.digest)
      .all(),
  );
  for (const { digest, name } of subjects ?? []) {
    const path = `${output.claim(FOLDER, `${name ?? 'skill'}-${digest.slice(-12)}`)}.json`;
    const all = output.attempt(path, () => readingsOf(db, digest).map((row) => exported(db, row)));
    if (all) output.file(path, `${JSON.stringify({ name, digest, readings: all }, null, 2)}\n`);
  }
}

function exported(db: Database, row: ReadingRow) {
  const reading = readingSchema.parse(describeReading(db, row));
  return { ...reading, comparedWith: row.base, createdAt: new Date(row.createdAt).toISOString() };
}
