import { eq } from 'drizzle-orm';
import type { ExportOutput } from '#core/platform/backups/export-output.ts';
import type { Database } from '#core/platform/database/connection.ts';
import { drafts } from './tables.ts';

export function exportDrafts(db: Database, output: ExportOutput): void {
  const edited = output.attempt('drafts', () =>
    db.select().from(drafts).where(eq(drafts.edited, true)).all(),
  );
  for (const { name, manifest } of edited ?? []) {
    output.manifest(output.claim('drafts', name), manifest);
  }
}
