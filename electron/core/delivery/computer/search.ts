import { join } from 'node:path';
import { realPathOf } from '#core/platform/disk/paths.ts';
import { isSkillFile } from '#core/registry/packages/layout.ts';
import { INSTALL_LIMITS } from '#shared/platform/limits.ts';
import { isFolder } from '../installer/install-state.ts';
import { entriesOf } from '../installer/read-folder.ts';

const PASSED_OVER = /^(?:node_modules|\.git|\.venv|__MACOSX|\.skilldesk(?:-.*)?)$/;

export interface Search {
  found: string[];
  /** The real paths of the folders that were looked into, nearest first. */
  entered: Set<string>;
  isPartial: boolean;
}

/**
 * Finds the skill folders at or under `top`, nearest first. Links are followed, and no folder is
 * entered twice.
 */
export function searchFolder(top: string): Search {
  const [found, entered] = [new Array<string>(), new Set<string>()];
  const queue = [{ path: top, depth: 0 }];
  for (const { path, depth } of queue) {
    if (entered.size >= INSTALL_LIMITS.searchedFolders) return { found, entered, isPartial: true };
    const [entries, real] = [entriesOf(path), realPathOf(path)];
    if (entries.some(({ name }) => isSkillFile(name))) found.push(path);
    else if (!entered.has(real) && depth < INSTALL_LIMITS.searchDepth) {
      for (const entry of entries.filter(({ name }) => !PASSED_OVER.test(name))) {
        const inner = join(path, entry.name);
        const leadsOn = entry.isDirectory() || (entry.isSymbolicLink() && isFolder(inner));
        if (leadsOn) queue.push({ path: inner, depth: depth + 1 });
      }
    }
    entered.add(real);
  }
  return { found, entered, isPartial: false };
}
