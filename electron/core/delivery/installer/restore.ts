import { explainFaults } from '#core/platform/disk/file-errors.ts';
import type { Kept } from '#shared/delivery/installer/kept.ts';
import type { Home } from './home.ts';
import { readInstallState, linkTargetsIn } from './install-state.ts';
import { requireKept } from './kept.ts';
import { keptLockOf, planRelock, setKeptLock } from './kept-lock.ts';
import { applyChanges } from './swap.ts';

/**
 * Puts a kept copy back where it was, with its lock entry. Edits that are there now become a kept
 * copy themselves.
 */
export function restoreKept(home: Home, id: string): Kept[] {
  return explainFaults(() => {
    const onDisk = readInstallState(home, requireKept(home, id).path, linkTargetsIn(home, ['']));
    const locked = keptLockOf(home, id);
    const relock = locked && planRelock(home, locked);
    if (onDisk.guard === 'plugin') onDisk.guard = null;
    const kept = applyChanges(home, [{ onDisk, next: { keptId: id } }]);
    relock?.save();
    for (const copy of kept) if (relock?.displaced) setKeptLock(home, copy.id, relock.displaced);
    return kept;
  });
}
