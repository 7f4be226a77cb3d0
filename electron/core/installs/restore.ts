import type { Kept } from '#shared/installs/kept.ts';
import type { Home } from './home.ts';
import { requireKept } from './kept.ts';
import { inspect, linkTargetsIn } from './standing.ts';
import { applyChanges, explainFaults } from './swap.ts';

/** Puts a kept copy back where it was. Edits that are there now are kept in their turn. */
export function restoreKept(home: Home, id: string): Kept[] {
  return explainFaults(() => {
    const standing = inspect(home, requireKept(home, id).path, linkTargetsIn(home, ['']));
    return applyChanges(home, [{ standing, next: { keptId: id } }]);
  });
}
