import { existsSync, type Stats } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { isDependencyFolder } from '#core/registry/packages/dependencies.ts';
import { isSkillFile } from '#core/registry/packages/layout.ts';

/** The folders in which a change would alter what a scan finds. They need not exist. */
export interface Watched {
  /** The folders that are watched with all that is in them. */
  whole: string[];
  /** The folders that are watched only for subfolders and SKILL.md files that come and go. */
  searched: string[];
}

const NEVER_ENTERED = /^(?:\.git|\.skilldesk-.*)$/;

/** The outermost existing folders from which all the watched ones are reached, or will be. */
export function topsOf({ whole, searched }: Watched): string[] {
  const parents = new Set(
    [...whole, ...searched].flatMap((path) => foldersAbove(path).find(existsSync) ?? []),
  );
  return [...parents].filter((path) => !foldersAbove(path).some((above) => parents.has(above)));
}

/** Lets the watcher into the watched folders and down the way to them, and nowhere else. */
export function ignoredOutside(watched: Watched) {
  const [whole, searched] = [new Set(watched.whole), new Set(watched.searched)];
  const ways = new Set([...whole, ...searched].flatMap((path) => [path, ...foldersAbove(path)]));

  // The watcher asks twice about a path, first without its stats.
  return (given: string, stats?: Stats): boolean => {
    const path = resolve(given);
    if (ways.has(path)) return false;
    const isInWhole = foldersAbove(path).some((above) => whole.has(above));
    if (!isInWhole && !searched.has(dirname(path))) return true;
    if (NEVER_ENTERED.test(basename(path))) return true;
    if (!stats) return false;
    return stats.isFile()
      ? !isInWhole && !isSkillFile(basename(path))
      : isDependencyFolder(path, stats);
  };
}

/** Lists the folders above a path, nearest first. */
function foldersAbove(path: string): string[] {
  const parent = dirname(path);
  return parent === path ? [] : [parent, ...foldersAbove(parent)];
}
