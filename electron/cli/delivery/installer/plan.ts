import { dirname, join } from 'node:path';
import { ownRootsOf, rootsOf } from '#core/delivery/installer/home.ts';
import { inspect, linkTargetsIn, type Standing } from '#core/delivery/installer/install-state.ts';
import { executablesOf, listReceipts } from '#core/delivery/installer/receipts.ts';
import { realPathOf } from '#core/platform/disk/paths.ts';
import { entryOf, type Entry, type Lock, type Site } from './lock-file.ts';
import { folderChooser } from './locked-folders.ts';

/** One folder, and what a lock file wants there. Without `entry`, it wants nothing. */
export interface Step {
  name: string;
  entry?: Entry;
  standing: Standing;
  /** Someone else's copy, which the agent loads. It is never changed. */
  isBorrowed?: boolean;
}

export function isDone({ entry, standing }: Step): boolean {
  return entry ? standing.digest === entry.digest : standing.fingerprint === null;
}

/** Looks at every folder that `wanted` or the present lock file names, or that an earlier one did. */
export function planSteps(site: Site, wanted: Lock, only?: string[]): Step[] {
  const { home, scope, lock } = site;
  const linkTargets = linkTargetsIn(home, [scope]);
  const places = new Map<string, Omit<Step, 'standing'>>();
  const roots = rootsOf(home, scope).map(realPathOf);

  for (const { folder, name, by, scope: where } of listReceipts(home)) {
    const isOwn = by === 'command' && where === scope;
    if (isOwn && roots.some((root) => join(root, name) === folder)) places.set(folder, { name });
  }
  const choose = folderChooser(home, scope);
  const isAsked = (name: string) => only?.includes(name) ?? true;
  const askedOf = ({ skills }: Lock) => Object.entries(skills).filter(([name]) => isAsked(name));
  for (const [name, { agents }] of askedOf(lock)) {
    for (const path of choose(name, agents)) places.set(path, { name });
  }
  for (const [name, entry] of askedOf(wanted)) {
    const lent = new Set<string>();
    const lends = (path: string) => {
      const isOthers = !places.has(path) && !places.has(realPathOf(path));
      if (isOthers && inspect(home, path, [], [entry.digest]).digest === entry.digest) {
        lent.add(path);
      }
      return lent.has(path);
    };
    for (const path of choose(name, entry.agents, lends)) {
      const isBorrowed =
        lent.has(path) && !ownRootsOf(home, scope, entry.agents).includes(dirname(path));
      places.set(path, { name, entry, isBorrowed });
    }
  }

  const lockedDigests = ({ name }: { name: string }) =>
    [lock, wanted].flatMap((one) => entryOf(one, name)?.digest ?? []);
  const steps = [...places]
    .filter(([, { name }]) => isAsked(name))
    .map(([path, step]) => ({
      ...step,
      standing: withLock(site, step.name, inspect(home, path, linkTargets, lockedDigests(step))),
    }));
  // The `skills` CLI keeps one copy and links to it. Such a link follows its copy by itself.
  return steps.filter(({ name, entry, standing }) => {
    const led = places.get(standing.target ?? '');
    return !(entry && led?.entry && led.name === name && standing.target !== standing.path);
  });
}

/** A folder that came with a repository or with dotfiles has no receipt, and the lock file vouches for it. */
export function withLock({ lock, scope }: Site, name: string, standing: Standing): Standing {
  const entry = entryOf(lock, name);
  const isLocked = entry?.digest === standing.digest;
  const isOurs = isLocked || standing.receipt?.by === 'command';
  const guard = isOurs && standing.guard === 'link-target' ? null : standing.guard;
  // A skill that was renamed at adoption keeps its folder, which another skill's name may now ask for.
  const isUnedited = standing.isUnedited && standing.receipt?.name === name;
  if (isUnedited || !isLocked) return { ...standing, guard, isUnedited };
  return {
    ...standing,
    guard,
    isUnedited: true,
    receipt: receiptAsFound(scope, name, entry, standing),
  };
}

export function receiptAsFound(scope: string, name: string, entry: Entry, standing: Standing) {
  return {
    folder: standing.path,
    scope,
    name,
    version: entry.version,
    digest: entry.digest,
    executables: executablesOf(standing.files),
    by: 'command' as const,
    written: standing.receipt?.written ?? false,
  };
}
