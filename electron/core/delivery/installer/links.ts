import { lstatSync, readlinkSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { realPathOf } from '#core/platform/disk/paths.ts';
import { rootsOf, type Home, type Scope } from './home.ts';
import { readInstallState } from './install-state.ts';
import { entriesOf } from './read-folder.ts';
import type { Change } from './swap.ts';

/** A link in an agent's folder. `hops` are the paths that it leads through, and end with its target. */
export interface Link {
  path: string;
  hops: string[];
}

export function listLinks(home: Home, scopes: Scope[]): Link[] {
  const roots = new Set(scopes.flatMap((scope) => rootsOf(home, scope)).map(realPathOf));
  return [...roots]
    .flatMap((root) =>
      entriesOf(root).flatMap((entry) => (entry.isSymbolicLink() ? join(root, entry.name) : [])),
    )
    .map((path) => ({ path, hops: hopsOf(path) }));
}

function hopsOf(link: string): string[] {
  const hops: string[] = [];
  for (let path = link; isLink(path) && !hops.slice(0, -1).includes(path); hops.push(path)) {
    const next = resolve(dirname(path), readlinkSync(path));
    path = join(realPathOf(dirname(next)), basename(next));
  }
  return hops;
}

function isLink(path: string): boolean {
  try {
    return lstatSync(path).isSymbolicLink();
  } catch {
    // A link may lead anywhere, also through a file or into a folder that is closed to the user.
    return false;
  }
}

/**
 * Plans the further changes that keep links from dangling after the removals among `changes`. Where
 * `staysInUse`, the first link becomes a copy of the folder, and the rest lead there. Otherwise
 * they go with it.
 */
export function repairLinks<Cause extends Change>(
  home: Home,
  links: Link[],
  changes: Cause[],
  staysInUse: (removal: Cause) => boolean,
): (Change & { cause: Cause })[] {
  const byPath = new Map(changes.map((change) => [change.onDisk.path, change]));
  const removalAt = (path: string) => (byPath.get(path)?.next ? undefined : byPath.get(path));
  const heirs = new Map<string, string>();

  return links.flatMap(({ path, hops }) => {
    const cause = hops.map(removalAt).find((removal) => removal !== undefined);
    if (!cause || byPath.has(path)) return [];
    const [onDisk, target] = [readInstallState(home, path, []), hops.at(-1) ?? path];
    if (!staysInUse(cause)) return { cause, onDisk, isRecall: cause.isRecall };
    const linkTo = removalAt(target) ? heirs.get(target) : target;
    if (linkTo) return { cause, onDisk, next: { linkTo } };
    heirs.set(target, path);
    return { cause, onDisk, next: { copyOf: (removalAt(target) ?? cause).onDisk } };
  });
}
