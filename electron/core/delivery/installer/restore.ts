import { explainFaults } from '#core/platform/disk/file-errors.ts';
import type { Kept } from '#shared/delivery/installer/kept.ts';
import type { Home } from './home.ts';
import { readInstallState, linkTargetsIn } from './install-state.ts';
import { requireKept } from './kept.ts';
import { planLinksBack } from './kept-links.ts';
import { keptLockOf, planRelock, setKeptLock } from './kept-lock.ts';
import { applyChanges } from './swap.ts';

/**
 * Puts a kept copy back where it was, with its lock entry and the links that led to it. Edits that
 * are there now become a kept copy themselves.
 */
export function restoreKept(home: Home, id: string): { kept: Kept[]; links: string[] } {
  return explainFaults(() => {
    const copy = requireKept(home, id);
    const onDisk = readInstallState(home, copy.path, linkTargetsIn(home, ['']));
    const links = planLinksBack(home, copy);
    const locksOfLinks = links.flatMap(
      ({ next }) => ('keptId' in next ? keptLockOf(home, next.keptId) : undefined) ?? [],
    );
    const locked = keptLockOf(home, id);
    const relock = locked && planRelock(home, locked);
    if (onDisk.guard === 'plugin') onDisk.guard = null;

    const kept = applyChanges(home, [{ onDisk, next: { keptId: id } }, ...links]);
    relock?.save();
    for (const lock of locksOfLinks) planRelock(home, lock).save();
    const displaced = kept.find(({ path }) => path === onDisk.path);
    if (displaced && relock?.displaced) setKeptLock(home, displaced.id, relock.displaced);
    return { kept, links: links.map((link) => link.onDisk.path) };
  });
}
