import { finding, type Finding, type Place } from '../findings/finding.ts';
import { UNSPACED } from '../search/terms.ts';

/** A skill as it is compared with others. */
export interface ComparableSkill {
  name: string;
  shape: string;
  words: Set<string>;
}

/** Shorter names are one letter apart by chance, and shorter descriptions alike. */
const [MIN_NAME_LENGTH, MIN_WORDS] = [6, 5];
/** The share of all their words that two descriptions have in common. */
const CLOSE = 0.75;
const MAX_REPORTED = 5;

const LOOK_ALIKES: Record<string, string> = { 0: 'o', 1: 'l', i: 'l', 5: 's', rn: 'm', vv: 'w' };
/** Where there are no spaces, each two characters in a row count as a word. */
const WORD = new RegExp(
  `[${UNSPACED}](?=([${UNSPACED}]))|(?:(?![${UNSPACED}])[\\p{L}\\p{N}])+`,
  'gu',
);

export function comparableOf({
  name,
  description,
}: {
  name: string;
  description: string;
}): ComparableSkill {
  const words = [...description.slice(0, 2000).toLowerCase().matchAll(WORD)];
  return {
    name,
    shape: name.replace(/-/g, '').replace(/[01i5]|rn|vv/g, (seen) => LOOK_ALIKES[seen] ?? seen),
    words: new Set(words.map(([word, next = '']) => word + next)),
  };
}

export function checkOverlap(
  own: ComparableSkill,
  others: ComparableSkill[],
  places: { namePlace?: Place; descriptionPlace?: Place },
): Finding[] {
  const namesOf = (isClose: (a: ComparableSkill, b: ComparableSkill) => boolean) =>
    others
      .filter((other) => other.name !== own.name && isClose(own, other))
      .slice(0, MAX_REPORTED)
      .map(({ name }) => ({ other: name }));
  return [
    ...namesOf(hasCloseName).map((values) =>
      finding('overlap.name', places.namePlace ?? {}, values),
    ),
    ...namesOf(hasCloseDescription).map((values) =>
      finding('overlap.description', places.descriptionPlace ?? {}, values),
    ),
  ];
}

/** Names that differ only in a number, such as report-2025 and report-2026, are a series. */
function hasCloseName(a: ComparableSkill, b: ComparableSkill): boolean {
  if (Math.abs(a.shape.length - b.shape.length) > 1) return false;
  const isLong = Math.min(a.shape.length, b.shape.length) >= MIN_NAME_LENGTH;
  const isClose = a.shape === b.shape || (isLong && isOneSlipApart(a.shape, b.shape));
  return isClose && a.name.replace(/\d/g, '') !== b.name.replace(/\d/g, '');
}

/** Whether two names differ by one letter that is added, dropped, changed, or swapped with the next. */
function isOneSlipApart(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at += 1;
  const restAgrees = (skipA: number, skipB: number) => a.slice(at + skipA) === b.slice(at + skipB);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at] && restAgrees(2, 2);
  return restAgrees(1, 1) || restAgrees(1, 0) || restAgrees(0, 1) || isSwap;
}

function hasCloseDescription(
  { words: a }: ComparableSkill,
  { words: b }: ComparableSkill,
): boolean {
  const needed = Math.ceil(((a.size + b.size) * CLOSE) / (1 + CLOSE));
  if (Math.min(a.size, b.size) < Math.max(needed, MIN_WORDS)) return false;
  let spare = a.size - needed;
  for (const word of a) if (!b.has(word) && --spare < 0) return false;
  return true;
}
