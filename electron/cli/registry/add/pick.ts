import { shorten } from '#shared/platform/template.ts';
import type { SourcePreview } from '#shared/registry/sources/schemas.ts';
import { Failure } from '../../platform/failure.ts';
import { clearProgress, plain } from '../../platform/output.ts';
import { labelOf } from '../report.ts';

/** Asks on a terminal what to take. Null is all, also what is added later. */
export async function pickEntries({
  name,
  entries,
  include,
}: SourcePreview): Promise<string[] | null> {
  clearProgress();
  if (include || entries.length === 1) return include;
  const { autocompleteMultiselect, isCancel, select } = await import('@clack/prompts');
  const output = process.stderr;
  const cancelled = new Failure('usage', 'cancelled', 'Nothing was followed.');

  const takesAll = await select({
    message: plain(`${name} holds ${entries.length}. What should come for review?`),
    options: [
      { value: true, label: 'All, also what is added later' },
      { value: false, label: 'Only some' },
    ],
    output,
  });
  if (isCancel(takesAll)) throw cancelled;
  if (takesAll) return null;

  const options = entries.map((entry) => ({
    value: entry.name,
    label: labelOf(entry),
    hint: plain(shorten(entry.description.replace(/\s+/g, ' '), 70)),
  }));
  const picked = await autocompleteMultiselect({
    message: 'Which?',
    options,
    required: true,
    output,
  });
  if (isCancel(picked)) throw cancelled;
  return picked;
}
