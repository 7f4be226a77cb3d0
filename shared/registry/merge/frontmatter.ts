import { firstWordOf } from './changes.ts';
import { asConflict, type Region } from './lines.ts';

const FENCE = /^---\s*$/;
const KEY = /^([ \t]*)["']?([\w.-]+)["']?:(?:\s+(\S)|\s*$)/;

/**
 * Lists the keys of a text's frontmatter, with their lines. A nested one is named
 * `metadata/version`. It reads by line, since a text that is being merged is not YAML yet.
 */
function keysOf(lines: string[]): { key: string; index: number }[] {
  if (!FENCE.test(lines[0] ?? '')) return [];
  const end = lines.findIndex((line, index) => index > 0 && FENCE.test(line));
  const keys = [];
  let parents: { key: string; depth: number; holdsKeys: boolean }[] = [];
  for (const [index, line] of lines.slice(0, Math.max(end, 0)).entries()) {
    const depth = line.search(/\S/);
    const [, , name, value] = KEY.exec(line) ?? [];
    const isListItem = line.startsWith('- ', depth);
    if (name === undefined && !isListItem) continue;
    parents = parents.filter((parent) => parent.depth < depth);
    if (parents.some(({ holdsKeys }) => !holdsKeys)) continue;
    parents.push({ key: name ?? '', depth, holdsKeys: !isListItem && value === undefined });
    if (!isListItem) keys.push({ key: parents.map(({ key }) => key).join('/'), index });
  }
  return keys;
}

/** Lists the lines of each frontmatter key that a text has more than once. */
export function repeatedKeys(lines: string[]): Map<string, number[]> {
  const groups = [...Map.groupBy(keysOf(lines), ({ key }) => key)];
  return new Map(
    groups.flatMap(([key, found]) =>
      found.length > 1 ? [[key, found.map(({ index }) => index)]] : [],
    ),
  );
}

/** Where the two sides have one key in different places, all from the first to the last is a conflict. */
export function withoutRepeatedKeys(regions: Region[]): Region[] {
  const whole = asConflict(regions);
  const excused = new Set([
    ...repeatedKeys(whole.mine).keys(),
    ...repeatedKeys(whole.theirs).keys(),
  ]);

  /** Lists the regions that share a key with another, in order, if each reads as `linesOf` says. */
  function sharingKeys(linesOf: (region: Region) => string[]): number[] {
    const texts = regions.map(linesOf);
    const regionAt = texts.flatMap((lines, index) => lines.map(() => index));
    return [...repeatedKeys(texts.flat())]
      .flatMap(([key, lines]) => {
        const places = lines.map((line) => regionAt[line] ?? 0);
        const isOneConflict = places[0] === places.at(-1) && !regions[places[0] ?? 0]?.merged;
        return excused.has(key) || isOneConflict ? [] : places;
      })
      .sort((a, b) => a - b);
  }

  const repeating = sharingKeys(({ mine, theirs, merged }) => merged ?? [...mine, ...theirs]);
  if (repeating.length === 0) return regions;
  // Choosing a side brings back the keys that the other side moved, so those belong to the conflict too.
  const involved = sharingKeys(({ mine, theirs, merged }) => {
    if (!merged) return [...mine, ...theirs];
    const kept = new Set(merged.map(firstWordOf));
    return [...merged, ...[...mine, ...theirs].filter((line) => !kept.has(firstWordOf(line)))];
  });
  const [first = 0, last = 0] = [involved[0], involved.at(-1)];
  return regions.toSpliced(first, last - first + 1, asConflict(regions.slice(first, last + 1)));
}
