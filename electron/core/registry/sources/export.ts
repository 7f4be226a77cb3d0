import type { ExportOutput } from '#core/platform/backups/export-output.ts';
import type { Database } from '#core/platform/database/connection.ts';
import { describePlace } from './describe.ts';
import { sources } from './tables.ts';

const FILE = 'sources.json';

/** Lists what is followed, without any token. */
export function exportSources(db: Database, output: ExportOutput): void {
  const all = output.attempt(FILE, () => db.select().from(sources).orderBy(sources.name).all());
  if (!all?.length) return;
  const listed = all.map((source) => {
    const { name, url, path, ref, include, plugins, enabled, intervalHours } = source;
    const { commit } = describePlace(source);
    return { name, url, path, ref, include, plugins, enabled, intervalHours, commit };
  });
  output.file(FILE, `${JSON.stringify(listed, null, 2)}\n`);
}
