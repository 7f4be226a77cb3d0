import type { ExportOutput } from '#core/platform/backups/export-output.ts';
import type { Database } from '#core/platform/database/connection.ts';
import { withFrontmatter } from '#shared/registry/skill-md/compose.ts';
import { prompts } from './tables.ts';

export function exportPrompts(db: Database, output: ExportOutput): void {
  exportAsPrompts(output, 'prompts', () => db.select().from(prompts).all());
}

/** Writes one Markdown file for each prompt that `read` returns. */
export function exportAsPrompts(
  output: ExportOutput,
  folder: string,
  read: () => { name: string; description: string; content: string }[],
): void {
  for (const { name, description, content } of output.attempt(folder, read) ?? []) {
    output.file(
      `${output.claim(folder, name)}.md`,
      withFrontmatter({ name, description }, content),
    );
    output.counts.prompts++;
  }
}
