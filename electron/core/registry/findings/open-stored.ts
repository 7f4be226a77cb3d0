import type { Database } from '#core/platform/database/connection.ts';
import { write } from '#core/platform/database/write.ts';
import { readBlob } from '#core/platform/files/read.ts';
import type { SkillFile } from '#shared/platform/files/manifest.ts';
import { listReadings, packReading, putReading } from '../files/readings.ts';
import { baselineChanged } from '../hooks.ts';
import { ContainerOpener } from '../readers/opener.ts';

/**
 * Opens those of a skill's stored files that today's readers have not, and tries again where time
 * ran out. Only the writing worker may call this.
 */
export async function openStored(db: Database, files: SkillFile[]): Promise<void> {
  const finished = listReadings(db, files).filter(({ timedOut }) => !timedOut);
  const [opener, isDone] = [new ContainerOpener(), new Set(finished.map(({ sha256 }) => sha256))];
  for (const { sha256, binary } of files.filter((file) => !isDone.has(file.sha256))) {
    const opened = await opener.open({ bytes: readBlob(db, sha256), binary });
    if (!opened) continue;
    const row = packReading(sha256, opened);
    await write(db, (tx) => {
      putReading(tx, row);
      // Any pending item may have this file, or be compared with a version that has.
      baselineChanged.emit(tx, {});
    });
  }
}
