import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileNameOf, SKILL_FILE } from '#shared/platform/files/manifest.ts';
import { LIMITS } from '#shared/platform/limits.ts';
import { parentsOf } from '#shared/registry/files/portable-paths.ts';
import { prefixOf } from './file-tree.ts';

// A dependency folder is one that a package manager or a language's tools fill, and can fill again.

/** No skill can have one of these names. */
export const DEPENDENCY_NAMES = [
  'node_modules',
  'bower_components',
  'jspm_packages',
  '.pnpm-store',
  '.yarn',
  '.venv',
  '.tox',
  '.nox',
  '.pixi',
  '.eggs',
  '__pypackages__',
  '__pycache__',
  '.pytest_cache',
  '.mypy_cache',
  '.ruff_cache',
  '.hypothesis',
  '.ipynb_checkpoints',
  '.gradle',
  '.terraform',
  '.dart_tool',
  '.skilldesk',
];
/** A folder with such a name is a skill if it holds a SKILL.md. */
const USUAL_NAME = /^(?:venv|site-packages|.+\.egg-info)$/;
/** Python's and conda's environments and Cargo's `target` have these files, whatever they are called. */
const MARKERS = ['pyvenv.cfg', 'conda-meta/history', 'CACHEDIR.TAG'];

function isDependency(name: string, holds: (path: string) => boolean): boolean {
  if (DEPENDENCY_NAMES.includes(name)) return true;
  return (USUAL_NAME.test(name) || MARKERS.some(holds)) && !holds(SKILL_FILE);
}

/** A link counts too, since an environment is often kept elsewhere. */
export function isDependencyFolder(path: string, stats: { isFile(): boolean }): boolean {
  return !stats.isFile() && isDependency(basename(path), (inner) => existsSync(join(path, inner)));
}

/** Returns a function that gives the dependency folder around an entry of a zip. */
export function dependencyFinder(entries: { path: string }[]) {
  const paths = new Set(entries.map(({ path }) => path));
  const isOne = (folder: string) =>
    isDependency(fileNameOf(folder), (inner) => paths.has(`${folder}/${inner}`));
  const found = new Map<string, string | undefined>();
  return ({ path, isLink }: { path: string; isLink?: boolean }): string | undefined => {
    // A longer path is refused later, and would be slow to take apart.
    const prefix = prefixOf(path.slice(0, LIMITS.pathBytes));
    if (!found.has(prefix)) found.set(prefix, parentsOf(prefix).find(isOne));
    return found.get(prefix) ?? (isLink && isOne(path) ? path : undefined);
  };
}
