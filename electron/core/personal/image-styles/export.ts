import type { ExportOutput } from '#core/platform/backups/export-output.ts';
import type { Database } from '#core/platform/database/connection.ts';
import { withFrontmatter } from '#shared/registry/skill-md/compose.ts';
import { imageStyles } from './tables.ts';

export function exportImageStyles(db: Database, output: ExportOutput): void {
  const styles = output.attempt('image-styles', () => db.select().from(imageStyles).all());
  for (const { name, hiddenPrompt } of styles ?? []) {
    const path = `${output.claim('image-styles', name)}.md`;
    output.file(path, withFrontmatter({ name }, hiddenPrompt));
  }
}
