import type { SkillFile } from '#shared/files/manifest.ts';
import type { Database } from '../database/connection.ts';
import { write } from '../database/write.ts';
import { readBlob } from '../files/read.ts';
import { listReadings, packReading, putReading } from '../files/readings.ts';
import { Opener } from '../readers/opener.ts';
import { forgetAssessments } from '../submissions/assessments.ts';

/**
 * Opens those of a skill's stored files that today's readers have not, and tries again where time
 * ran out. For the writing worker.
 */
export async function openStored(db: Database, files: SkillFile[]): Promise<void> {
  const finished = listReadings(db, files).filter(({ timedOut }) => !timedOut);
  const [opener, isDone] = [new Opener(), new Set(finished.map(({ sha256 }) => sha256))];
  for (const { sha256, binary } of files.filter((file) => !isDone.has(file.sha256))) {
    const opened = await opener.open({ bytes: readBlob(db, sha256), binary });
    if (!opened) continue;
    const row = packReading(sha256, opened);
    await write(db, () => {
      putReading(db, row);
      // Any pending item may have this file, or be compared with a version that has.
      forgetAssessments(db);
    });
  }
}
