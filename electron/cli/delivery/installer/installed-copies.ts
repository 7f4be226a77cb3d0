import { basename, dirname, join } from 'node:path';
import { ownRootsOf, rootOf, rootsOf } from '#core/delivery/installer/home.ts';
import { entriesOf } from '#core/delivery/installer/read-folder.ts';
import { listReceipts, type Receipt } from '#core/delivery/installer/receipts.ts';
import { isWithin, realPathOf } from '#core/platform/disk/paths.ts';
import { knownPlugins } from '../plugins/lock-entries.ts';
import { entryOf, type Entry, type InstallContext } from './lock-file.ts';

/** A folder or link that an agent loads, and that a receipt or the lock file accounts for. */
export interface InstalledCopy {
  name: string;
  path: string;
  receipt: Receipt | undefined;
  /** The lock file's entry, if it wants something at this very path. */
  entry: Entry | undefined;
}

/**
 * Lists the installed copies, including those that the app installed or adopted, without reading
 * any skill's files.
 */
export function listInstalledCopies({ home, scope, lock }: InstallContext): InstalledCopy[] {
  const roots = rootsOf(home, scope)
    .map(realPathOf)
    .filter((root) => !scope || isWithin(scope, root));
  // What the app adopted in a project is that project's source, and not an install.
  const receipts = new Map(
    listReceipts(home)
      .filter(({ by, written }) => by !== 'plugin' && (!scope || by === 'command' || written))
      .map((receipt) => [receipt.folder, receipt]),
  );
  const paths = new Set([
    ...roots.flatMap((root) => entriesOf(root).map(({ name }) => join(root, name))),
    ...[...receipts.keys()].filter((folder) => roots.some((root) => isWithin(root, folder))),
  ]);
  return [...paths].flatMap((path) => {
    const [receipt, named] = [receipts.get(realPathOf(path)), entryOf(lock, basename(path))];
    const agents = named?.agents ?? [];
    const locked =
      receipt?.by === 'command'
        ? ownRootsOf(home, scope, agents)
        : agents.flatMap((agent) => rootOf(home, scope, agent) ?? []).map(realPathOf);
    const isLocked = locked.includes(dirname(path));
    if (isLocked) return { name: basename(path), path, receipt, entry: named };
    return receipt ? { name: receipt.name, path, receipt, entry: undefined } : [];
  });
}

/**
 * Lists each version that is locked or may be on disk, by its digest. A pulled lock file leaves
 * others behind.
 */
export function installedVersionsIn(context: InstallContext): Map<string, number> {
  const onDisk = listInstalledCopies(context).flatMap(({ receipt }) => [
    receipt?.previous,
    receipt,
  ]);
  const plugins = knownPlugins(context).flatMap(({ entry, receipt }) => [entry, receipt]);
  return new Map(
    [...onDisk, ...plugins, ...Object.values(context.lock.skills)].flatMap((held) =>
      held ? [[held.digest, held.version] as const] : [],
    ),
  );
}

/**
 * Lists the installed versions. The lock file is trusted for a skill that came with the repository
 * and has no receipt yet.
 */
export function installedIn({
  home,
  scope,
  lock,
}: InstallContext): { name: string; digest: string }[] {
  const receipts = listReceipts(home).filter(
    (receipt) => receipt.scope === scope && receipt.by === 'command',
  );
  const others = Object.entries(lock.skills).filter(
    ([name]) => !receipts.some((receipt) => receipt.name === name),
  );
  const plugins = knownPlugins({ home, scope, lock }).flatMap(({ name, entry, receipt }) => {
    const held = receipt?.by === 'command' ? receipt : entry;
    return held ? { ...held, name } : [];
  });
  return [...receipts, ...others.map(([name, entry]) => ({ ...entry, name })), ...plugins].map(
    ({ name, digest }) => ({ name, digest }),
  );
}
