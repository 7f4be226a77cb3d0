import type { FileChange } from '#shared/platform/files/manifest.ts';
import { endingsOf, type Content } from './content.ts';
import { t } from './words.ts';

/** Lists the changes to a file that a diff of its text does not show. */
export function remarksOn({ before, after }: FileChange, content: Content): string[] {
  const isShownAsText = content.kind === 'text' || content.kind === 'diff';
  const remarks = isShownAsText && (after ?? before)?.binary ? [t('notUtf8')] : [];
  if (!before || !after) return remarks;
  if (before.executable !== after.executable) {
    remarks.push(t(after.executable ? 'nowExecutable' : 'notExecutable'));
  }
  if (before.binary && !after.binary) remarks.push(t('wasBinary'));
  if (content.kind === 'diff' || content.kind === 'endingsOnly') {
    const [from, to] = [endingsOf(content.before), endingsOf(content.after)];
    if (from && to && from !== to) remarks.push(t('encodingChanged', { from, to }));
  }
  return remarks;
}
