import { lstatSync, readdirSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { isDependencyFolder } from '#core/registry/packages/dependencies.ts';
import {
  isIgnored,
  rulesAbove,
  rulesIn,
  type Rules,
} from '#core/registry/packages/ignore-rules.ts';
import { SKILL_FILE } from '#shared/platform/files/manifest.ts';
import { JUNK_FILE } from '#shared/registry/files/junk-files.ts';
import { parentsOf } from '#shared/registry/files/portable-paths.ts';

// A skill's folder holds the skill's own files and _local_ ones, which belong to this machine:
// dependency folders, `.env`, and what a .gitignore names. They are not edits, and outlast updates.

/** These hold secrets, which no diff may print. A skill under the home folder has no .gitignore above it. */
export const ENV_FILE = /(?:^|\/)\.env(?:(?:\.[\w-]+)?\.local)?$/;

export interface Entry {
  path: string;
  stats: Stats;
}

/** What a receipt knows of a folder's paths, which overrules their names and the .gitignore files. */
export interface KnownPaths {
  /** The skill's own files. */
  paths?: string[];
  /** Local files that an update carried over, which the new version's .gitignore may not name. */
  carried?: string[];
}

/**
 * Tells a folder's own files from its local ones, and leaves out junk files. A local folder is one
 * entry, and is entered only if the skill has files in it.
 */
export function classifyFolder(folder: string, { paths = [], carried = [] }: KnownPaths = {}) {
  const [own, local] = [new Array<Entry>(), new Array<Entry>()];
  const shipped = new Set([SKILL_FILE, ...paths]);
  const shippedFolders = new Set(paths.flatMap(parentsOf));
  const wasCarried = new Set(carried);

  function walk(prefix: string, inherited: Rules[], isInLocal: boolean): void {
    const rules = rulesIn(folder, prefix, inherited);
    for (const name of readdirSync(join(folder, prefix)).sort()) {
      const [path, onDisk] = [prefix + name, join(folder, prefix, name)];
      const stats = lstatSync(onDisk);
      if (name === '.git' || (shipped.has(path) && !stats.isDirectory())) {
        own.push({ path, stats });
        continue;
      }
      const isDependency = isDependencyFolder(onDisk, stats);
      if (JUNK_FILE.test(name) && !isDependency) continue;
      const isLocal =
        isInLocal ||
        isDependency ||
        ENV_FILE.test(name) ||
        wasCarried.has(path) ||
        isIgnored(stats.isDirectory() ? `${path}/` : path, rules);
      if (stats.isDirectory() && (!isLocal || shippedFolders.has(path))) {
        walk(`${path}/`, rules, isLocal);
      } else (isLocal ? local : own).push({ path, stats });
    }
  }

  walk('', rulesAbove(folder), false);
  return { own, local };
}

/** Lists the files at or under an entry, except junk files. Links are not followed. */
export function* filesUnder(folder: string, entry: Entry): Generator<Entry> {
  if (JUNK_FILE.test(entry.path)) return;
  if (!entry.stats.isDirectory()) {
    yield entry;
    return;
  }
  for (const name of readdirSync(join(folder, entry.path))) {
    const path = `${entry.path}/${name}`;
    yield* filesUnder(folder, { path, stats: lstatSync(join(folder, path)) });
  }
}
