import { rmSync } from 'node:fs';
import { connect, type Database } from '#core/platform/database/connection.ts';
import { copyDatabase } from '#core/platform/database/copy.ts';
import { currentFormat, migrate } from '#core/platform/database/migrate.ts';
import { formatOf, openReadOnly } from '#core/platform/database/read-only.ts';

/**
 * Opens data that a restore replaces, in today's format if it can be brought to that. The file is
 * not changed: an older one is upgraded in a copy at `scratch`, which `close` deletes.
 */
export function openReplaced(path: string, scratch: string, migrationsFolder: string) {
  const opened: Database[] = [];
  const removeScratch = () => {
    for (const ending of ['', '-wal', '-shm']) rmSync(scratch + ending, { force: true });
  };
  const close = () => {
    for (const db of opened) db.$client.close();
    removeScratch();
  };

  const original = openReadOnly(path);
  opened.push(original);
  try {
    removeScratch();
    if (formatOf(original) >= currentFormat(migrationsFolder)) return { db: original, close };
    copyDatabase(path, scratch);
    const upgraded = connect(scratch);
    opened.push(upgraded);
    migrate(upgraded, migrationsFolder);
    return { db: upgraded, close };
  } catch {
    // A damaged file cannot be copied, and yet most of its tables may be read.
    return { db: original, close };
  }
}
