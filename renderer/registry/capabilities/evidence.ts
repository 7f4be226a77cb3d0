import { revealControls } from '#renderer/ui/format.ts';
import { whyUnread, type CardLine } from '#shared/registry/capabilities/summary.ts';
import { language } from './describe.ts';
import { t } from './words.ts';

/** The places of one target, file by file. A file with no lines is meant as a whole. */
export interface EvidenceRow {
  label: string;
  /** The label is the skill's own text. */
  isName?: boolean;
  files: { path: string; lines: number[] }[];
}

function labelOf(entry: CardLine['evidence'][number]) {
  if ('reason' in entry) return whyUnread(entry, language.value);
  return entry.target === undefined ? { text: t('unknown') } : { text: entry.target, isName: true };
}

export function evidenceRows({ evidence }: CardLine): EvidenceRow[] {
  const labelled = evidence.map((entry) => ({ ...entry, label: labelOf(entry) }));
  return Array.from(
    Map.groupBy(labelled, ({ label }) => label.text),
    ([text, entries]) => ({
      label: revealControls(text),
      isName: entries[0]?.label.isName,
      files: Array.from(
        Map.groupBy(entries, ({ path }) => path),
        ([path, places]) => ({
          path,
          lines: [...new Set(places.flatMap(({ line }) => line ?? []))].sort((a, b) => a - b),
        }),
      ),
    }),
  );
}
