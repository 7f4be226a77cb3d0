import { shorten } from '#shared/platform/template.ts';
import type { ChangedLine, Regression } from '#shared/registry/findings/lineage.ts';
import { isLine } from './contents.ts';
import type { PastVersion } from './history.ts';

/** One line, or one fact about a file, that approval would take away or bring back. */
export interface Reversal {
  reason: 'undoes' | 'revives';
  /** The version that made the change. */
  past: PastVersion;
  path: string;
  fate: ChangedLine['fate'];
  entry: string;
  count: number;
}

/** Only this many lines are quoted, since the diff shows the rest. */
const SHOWN = { setbacks: 5, paths: 3, lines: 6, lineLength: 160 };

/**
 * Makes one regression for each version, newest first. Where there are many, the oldest are grouped
 * together.
 */
export function groupByVersion(reversals: Reversal[]): Regression[] {
  return (['revives', 'undoes'] as const).flatMap((reason) => {
    const own = reversals.filter((one) => one.reason === reason);
    const versions = [...new Set(own.map(({ past }) => past.version))].sort((a, b) => b - a);
    const oldestShown = versions.at(Math.min(versions.length, SHOWN.setbacks) - 1) ?? 0;
    const groups = Map.groupBy(own, ({ past }) => Math.max(past.version, oldestShown));
    return versions
      .slice(0, SHOWN.setbacks)
      .map((version) => describeRegression(reason, version, groups.get(version) ?? []));
  });
}

export function describeRegression(
  reason: Regression['reason'],
  version: number,
  reversals: Reversal[],
): Regression {
  const lines = reversals.filter(({ entry }) => isLine(entry));
  const countOf = (wanted: ChangedLine['fate']) =>
    lines.reduce((sum, { fate, count }) => sum + (fate === wanted ? count : 0), 0);
  const paths = [...new Set(reversals.map(({ path }) => path))];
  return {
    reason,
    version,
    author: shorten([...new Set(reversals.map(({ past }) => past.author.name))].join(', ')),
    lost: countOf('lost'),
    returned: countOf('returned'),
    fileCount: paths.length,
    paths: paths.slice(0, SHOWN.paths),
    lines: lines
      .slice(0, SHOWN.lines)
      .map(({ fate, path, entry }) => ({ fate, path, text: shorten(entry, SHOWN.lineLength) })),
  };
}
