import { dirname, join } from 'node:path';
import { ownRootsOf, rootsOf } from '#core/delivery/installer/home.ts';
import {
  readInstallState,
  linkTargetsIn,
  type InstallState,
} from '#core/delivery/installer/install-state.ts';
import { executablesOf, listReceipts } from '#core/delivery/installer/receipts.ts';
import { realPathOf } from '#core/platform/disk/paths.ts';
import { entryOf, type Entry, type Lock, type InstallContext } from './lock-file.ts';
import { folderChooser } from './locked-folders.ts';

/** One folder, and what a lock file wants there. Without `entry`, the lock file wants nothing there. */
export interface Step {
  name: string;
  entry?: Entry;
  onDisk: InstallState;
  /** The folder is another agent's copy, which this agent loads too. It is never changed. */
  isBorrowed?: boolean;
}

export function isDone({ entry, onDisk }: Step): boolean {
  return entry ? onDisk.digest === entry.digest : onDisk.fingerprint === null;
}

/** Looks at every folder that `wanted` or the present lock file names, or that an earlier one did. */
export function planSteps(context: InstallContext, wanted: Lock, only?: string[]): Step[] {
  const { home, scope, lock } = context;
  const linkTargets = linkTargetsIn(home, [scope]);
  const places = new Map<string, Omit<Step, 'onDisk'>>();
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
      if (isOthers && readInstallState(home, path, [], [entry.digest]).digest === entry.digest) {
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
      onDisk: withLock(
        context,
        step.name,
        readInstallState(home, path, linkTargets, lockedDigests(step)),
      ),
    }));
  // The `skills` CLI keeps one copy and links to it. Such a link follows its copy by itself.
  return steps.filter(({ name, entry, onDisk }) => {
    const led = places.get(onDisk.target ?? '');
    return !(entry && led?.entry && led.name === name && onDisk.target !== onDisk.path);
  });
}

/** A folder that came with a repository or with dotfiles has no receipt, and the lock file vouches for it. */
export function withLock(
  { lock, scope }: InstallContext,
  name: string,
  onDisk: InstallState,
): InstallState {
  const entry = entryOf(lock, name);
  const isLocked = entry?.digest === onDisk.digest;
  const isOurs = isLocked || onDisk.receipt?.by === 'command';
  const guard = isOurs && onDisk.guard === 'link-target' ? null : onDisk.guard;
  // A skill that was renamed at adoption keeps its folder, which another skill's name may now ask for.
  const isUnedited = onDisk.isUnedited && onDisk.receipt?.name === name;
  if (isUnedited || !isLocked) return { ...onDisk, guard, isUnedited };
  return {
    ...onDisk,
    guard,
    isUnedited: true,
    receipt: receiptAsFound(scope, name, entry, onDisk),
  };
}

export function receiptAsFound(scope: string, name: string, entry: Entry, onDisk: InstallState) {
  return {
    folder: onDisk.path,
    scope,
    name,
    version: entry.version,
    digest: entry.digest,
    executables: executablesOf(onDisk.files),
    by: 'command' as const,
    written: onDisk.receipt?.written ?? false,
  };
}
