import { join } from 'node:path';
import { realPathOf, rootOf, rootsOf } from '#core/installs/home.ts';
import { executablesOf, listReceipts } from '#core/installs/receipts.ts';
import { assertInScope, inspect, linkTargetsIn, type Standing } from '#core/installs/standing.ts';
import { entryOf, type Entry, type Lock, type Site } from './lock.ts';

/** One folder, and what a lock file wants there. Without `entry`, it wants nothing. */
export interface Step {
  name: string;
  entry?: Entry;
  standing: Standing;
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
  for (const [name, , path] of placesOf(site, lock)) places.set(path, { name });
  for (const [name, entry, path] of placesOf(site, wanted)) places.set(path, { name, entry });

  const lockedDigests = ({ name }: { name: string }) =>
    [lock, wanted].flatMap((one) => entryOf(one, name)?.digest ?? []);
  const steps = [...places]
    .filter(([, { name }]) => only?.includes(name) ?? true)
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

function* placesOf({ home, scope }: Site, { skills }: Lock) {
  const realRoots = new Map<string, string>();
  for (const [name, entry] of Object.entries(skills)) {
    for (const root of entry.agents.map((agent) => rootOf(home, scope, agent))) {
      if (!realRoots.has(root)) assertInScope(scope, root);
      const real = realRoots.get(root) ?? realPathOf(root);
      realRoots.set(root, real);
      yield [name, entry, join(real, name)] as const;
    }
  }
}

/** A folder that came with a repository or with dotfiles has no receipt, and the lock file vouches for it. */
export function withLock({ lock, scope }: Site, name: string, standing: Standing): Standing {
  const entry = entryOf(lock, name);
  const isLocked = entry?.digest === standing.digest;
  const isOurs = isLocked || standing.receipt?.by === 'command';
  const guard = isOurs && standing.guard === 'link-target' ? null : standing.guard;
  if (standing.isUnedited || !isLocked) return { ...standing, guard };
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
