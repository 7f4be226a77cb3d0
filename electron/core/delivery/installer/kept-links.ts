import { dirname, join } from 'node:path';
import { z } from 'zod';
import type { Kept } from '#shared/delivery/installer/kept.ts';
import type { Home } from './home.ts';
import { readInstallState, type InstallState } from './install-state.ts';
import { keptContentOf, listKept } from './kept.ts';
import { readJson, writeJson } from './state-file.ts';

// A kept copy remembers the links that led to it, so that they come back with it.

/** A link went into the kept copy `keptId`, or else became a copy of the folder or a link to one. */
const keptLinksSchema = z.object({
  digest: z.string(),
  links: z.array(z.object({ path: z.string(), keptId: z.string().optional() })),
});

interface LinkChange {
  onDisk: InstallState;
  next: { keptId: string } | { linkTo: string };
}

const fileOf = (home: Home, id: string) => join(dirname(keptContentOf(home, id)), 'links.json');

export function rememberLinks(
  home: Home,
  changes: { onDisk: InstallState; next?: object }[],
  kept: Kept[],
): void {
  const idAt = (path: string) => kept.find((copy) => copy.path === path)?.id;
  for (const { onDisk: folder, next } of changes) {
    const id = idAt(folder.path);
    if (!id || next || folder.isLink) continue;
    const links = changes
      .filter(({ onDisk }) => onDisk.target === folder.path)
      .map(({ onDisk: { path } }) => ({ path, keptId: idAt(path) }));
    if (links.length > 0) writeJson(fileOf(home, id), { digest: folder.digest, links });
  }
}

/** Plans the return of a kept copy's links. A place that holds anything else by now is left alone. */
export function planLinksBack(home: Home, { id, path: linkTo }: Kept): LinkChange[] {
  const { digest, links = [] } = readJson(fileOf(home, id), keptLinksSchema) ?? {};
  const stillKept = new Set(links.length > 0 ? listKept(home).map((copy) => copy.id) : []);

  return links.flatMap(({ path, keptId }): LinkChange | [] => {
    const onDisk = readInstallState(home, path, []);
    if (keptId) {
      const isBack = stillKept.has(keptId) && onDisk.fingerprint === null;
      return isBack ? { onDisk, next: { keptId } } : [];
    }
    const isOurs = !onDisk.isLink || links.some((other) => other.path === onDisk.target);
    return isOurs && !onDisk.guard && onDisk.digest === digest ? { onDisk, next: { linkTo } } : [];
  });
}
