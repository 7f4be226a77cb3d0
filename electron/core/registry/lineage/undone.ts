import type { Database } from '#core/platform/database/connection.ts';
import { SKILL_FILE } from '#shared/platform/files/manifest.ts';
import type { Base } from './base.ts';
import {
  countsOf,
  differingPaths,
  isSameFile,
  isVersionLine,
  linesOf,
  readContents,
  surplus,
  tally,
  total,
  type Contents,
  type Counts,
} from './contents.ts';
import type { PastVersion } from './history.ts';
import type { Reversal } from './regressions.ts';
import { instructionsKept } from './similarity.ts';

export interface Sides {
  item: Contents;
  declaredVersion: string | null;
  /** The versions that are not withdrawn, newest first. The first is what the item would replace. */
  goodVersions: [PastVersion, ...PastVersion[]];
}

type Change = Pick<Reversal, 'fate' | 'entry' | 'count'>;

/** How many versions of one file are read to find who changed a line. */
const MAX_BLAMED = 20;
const REORDERED: Change = { fate: 'returned', entry: '\0order', count: 1 };

/**
 * Finds what the skill has gained or dropped since the base, and the item has not. With no base,
 * that is all that the item lacks.
 */
export function findUndone(db: Database, sides: Sides, base: Base | undefined): Reversal[] {
  const { item, goodVersions, declaredVersion } = sides;
  const [was, now] = [readContents(db, base?.manifest), readContents(db, goodVersions[0].manifest)];
  const isRaised = raisesVersion(declaredVersion, goodVersions[0], base?.past);
  const isGuess = base?.shownBy === 'content';
  const moved = new Set(
    [...item.values()].flatMap(({ path, sha256 }) => (now.has(path) ? [] : sha256)),
  );

  return differingPaths(item, now).flatMap((path) => {
    const files = [was.get(path), now.get(path), item.get(path)] as const;
    if (!isGuess && isSameFile(files[0], files[1])) return [];
    if (!files[2] && moved.has(files[1]?.sha256 ?? '')) return [];

    const counts = (index: 0 | 1 | 2) => countsOf(db, files[index]);
    const [before, current, pushed] = [counts(0), counts(1), counts(2)];
    const matters = (line: string) => !(isRaised && isVersionLine(path, line));
    const lost =
      isGuess && isCutDown(db, path, now, item)
        ? surplus(current, pushed)
        : surplus(current, before, pushed);
    const changes = [
      ...asChanges('lost', lost),
      ...asChanges('returned', common(surplus(before, current), surplus(pushed, current))),
    ].filter(({ entry }) => matters(entry));

    const pairs = (index: 0 | 1 | 2) => pairsOf(linesOf(db, files[index]).filter(matters));
    if (changes.length === 0 && !isSameFile(files[0], files[1])) {
      const newer = pairs(1);
      if (common(surplus(pairs(0), newer), surplus(pairs(2), newer)).size > 0) {
        changes.push(REORDERED);
      }
    }
    return blame(db, { goodVersions, base, path }, changes);
  });
}

/** A pre-release counts as its release, so that 2.0.0 follows 2.0.0-rc.1. */
function raisesVersion(
  declared: string | null,
  latestGood: PastVersion,
  base?: PastVersion,
): boolean {
  const releaseOf = (version: string | null) => version?.split('-')[0] ?? '';
  const order = releaseOf(declared).localeCompare(releaseOf(latestGood.declaredVersion), 'en', {
    numeric: true,
  });
  return order > 0 || (order === 0 && declared !== base?.declaredVersion);
}

/**
 * A guessed base does not show that the submitter ever saw what they leave out. So they may reword
 * some of a file's lines, but neither delete one nor replace most of them.
 */
function isCutDown(db: Database, path: string, now: Contents, item: Contents): boolean {
  const [current, pushed] = [countsOf(db, now.get(path)), countsOf(db, item.get(path))];
  if (total(pushed) < total(current) || total(surplus(current, pushed)) > total(current) / 2) {
    return true;
  }
  if (path === SKILL_FILE && instructionsKept(db, item, now) <= 1 / 2) return true;

  // Where a line was deleted and not reworded, the lines around it have become neighbours.
  const lines = linesOf(db, now.get(path));
  const closedUp = surplus(pairsOf(lines.filter((line) => pushed.has(line))), pairsOf(lines));
  return common(closedUp, pairsOf(linesOf(db, item.get(path)))).size > 0;
}

/** Returns the pairs of neighbouring lines, which show a change of order. */
function pairsOf(lines: string[]): Counts {
  return tally([...lines, ''].map((line, index) => `${lines[index - 1] ?? ''}\n${line}`));
}

function common(a: Counts, b: Counts): Counts {
  return surplus(a, surplus(a, b));
}

function asChanges(fate: Change['fate'], counts: Counts): Change[] {
  return [...counts].map(([entry, count]) => ({ fate, entry, count }));
}

/** Finds the version that made each change. What no good version explains came with a withdrawal. */
function blame(
  db: Database,
  {
    goodVersions,
    base,
    path,
  }: Pick<Sides, 'goodVersions'> & { base: Base | undefined; path: string },
  changes: Change[],
): Reversal[] {
  const fileIn = (past?: PastVersion) => readContents(db, past?.manifest).get(path);
  const blamed = new Map<Change, PastVersion>();
  let read = 0;
  for (const [index, past] of goodVersions.entries()) {
    if (blamed.size === changes.length || read >= MAX_BLAMED) break;
    const [file, previous] = [fileIn(past), fileIn(goodVersions[index + 1])];
    if (isSameFile(file, previous)) continue;
    read += 1;
    const [after, before] = [countsOf(db, file), countsOf(db, previous)];
    for (const change of changes.filter((one) => !blamed.has(one))) {
      const growth = (after.get(change.entry) ?? 0) - (before.get(change.entry) ?? 0);
      if (change === REORDERED || growth * (change.fate === 'lost' ? 1 : -1) > 0) {
        blamed.set(change, past);
      }
    }
  }

  return changes.map((change): Reversal => {
    const past = blamed.get(change);
    if (base?.past.isWithdrawn && (past?.version ?? 0) < base.past.version) {
      return { ...change, path, reason: 'revives', past: base.past };
    }
    // A line that a merge left out was never in any version.
    return { ...change, path, reason: 'undoes', past: past ?? base?.past ?? goodVersions[0] };
  });
}
