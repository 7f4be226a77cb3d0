import { restoreEndings, withoutEndings } from '#shared/platform/files/endings.ts';
import { boundedCompare, TooMuchWork } from './changes.ts';
import { withoutRepeatedKeys } from './frontmatter.ts';
import { mergeLines, type Region } from './lines.ts';
import { MARKERS, type MergeKind } from './markers.ts';

/** How many pairs of lines a merge may compare: this many, and more for each character of its texts. */
const WORK = { least: 20_000, perCharacter: 8 };

interface MergedText {
  text: string;
  conflicted: boolean;
  /** The texts were too costly to compare, so all of them is one conflict. */
  gaveUp?: true;
}

/**
 * Merges by line, whatever the lines end in. Where both sides changed, both are kept and marked. The
 * result ends its lines as `theirs` does, unless it was `mine` that changed them.
 */
export function mergeText(
  base: string,
  mine: string,
  theirs: string,
  mergeKind: MergeKind,
): MergedText {
  const endsOpen = (text: string) => /[^\r\n]/.test(text.slice(-1));
  const endingOf = (text: string) => /\r?\n/.exec(text)?.[0];

  const found = findRegions(base, mine, theirs);
  const regions = found ?? [{ mine: linesOf(mine), theirs: linesOf(theirs) }];
  const [open, middle, close] = MARKERS[mergeKind];
  const whole = regions
    .map(
      (region) =>
        region.merged?.join('') ??
        `${open}\n${region.mine.join('')}${middle}\n${region.theirs.join('')}${close}\n`,
    )
    .join('');
  const endsInMarker = whole.endsWith(`${close}\n`);
  const isOpen = !endsInMarker && endsOpen(endsOpen(mine) === endsOpen(base) ? theirs : mine);
  const text = isOpen ? whole.replace(/\n$/, '') : whole;
  return {
    text: restoreEndings(endingOf(mine) === endingOf(base) ? theirs : mine, text),
    conflicted: regions.some(({ merged }) => !merged),
    ...(!found && { gaveUp: true }),
  };
}

/** A last line is the same line with or without its break, which is merged by itself. */
function linesOf(text: string): string[] {
  return (
    withoutEndings(text)
      .replace(/(?<=[^\n])$/, '\n')
      .match(/[^\n]*\n/g) ?? []
  );
}

/** Finds the merged and conflicting regions, or gives undefined past the bound on work. */
function findRegions(base: string, mine: string, theirs: string): Region[] | undefined {
  const [was, own, next] = [linesOf(base), linesOf(mine), linesOf(theirs)];
  const areSame = (a: string[], b: string[]) => a.join('') === b.join('');
  if (areSame(was, own)) return [{ mine: own, theirs: next, merged: next }];
  if (areSame(was, next) || areSame(own, next)) return [{ mine: own, theirs: next, merged: own }];

  const size = base.length + mine.length + theirs.length;
  try {
    const compare = boundedCompare(WORK.least + WORK.perCharacter * size);
    return withoutRepeatedKeys(mergeLines(was, own, next, compare));
  } catch (error) {
    if (error instanceof TooMuchWork) return undefined;
    throw error;
  }
}
