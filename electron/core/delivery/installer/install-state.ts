import { existsSync, lstatSync, readlinkSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isWithin, realPathOf } from '#core/platform/disk/paths.ts';
import { failure } from '#shared/delivery/errors.ts';
import { AGENT_IDS, hasPlainFolder } from '#shared/delivery/installer/agents.ts';
import { isAtOrUnder } from '#shared/registry/files/portable-paths.ts';
import { rootsOf, type Home, type Scope } from './home.ts';
import { entriesOf, fingerprintOf, readFolder, type FolderContent } from './read-folder.ts';
import { readReceipt, type Receipt } from './receipts.ts';

/** What is on disk where a skill is, or is to go. */
export interface InstallState extends FolderContent {
  /** The links above this path are followed. The path itself may still be a link. */
  path: string;
  /** The fingerprint of the content, or null if nothing is there. */
  fingerprint: string | null;
  isLink: boolean;
  /** Where the path leads, if it is a link. */
  target: string | undefined;
  /** A link that leads to this path, or to a folder above it. */
  linkedFrom: string | undefined;
  /** The receipt, corrected to match what is on disk. */
  receipt: Receipt | undefined;
  /** The folder is managed, and holds exactly what its receipt says was installed or adopted. */
  isUnedited: boolean;
  /** The reason why the folder is never replaced or removed, if there is one. */
  guard: 'clone' | 'link-target' | 'plugin' | null;
}

export interface LinkTarget {
  link: string;
  target: string;
}

/** Reads what is at a path. `locked` are the digests that a lock file gives for it. */
export function readInstallState(
  home: Home,
  given: string,
  linkTargets: LinkTarget[],
  locked: string[] = [],
): InstallState {
  const path = join(realPathOf(dirname(given)), basename(given));
  const stats = lstatSync(path, { throwIfNoEntry: false });
  const [isLink, folder] = [stats?.isSymbolicLink() ?? false, realPathOf(path)];
  const stored = stats && readReceipt(home, folder);
  const content = readInstall(folder, stored, locked);
  const receipt =
    stored?.previous?.digest === content.digest ? { ...stored, ...stored.previous } : stored;

  const holdsGit = (place: string) => existsSync(join(place, '.git'));
  const isFound = stats?.isDirectory() === true && !receipt?.written;
  const isClone = (!isLink && holdsGit(path)) || (isFound && holdsGit(dirname(path)));
  const isOfPlugin = !isLink && receipt?.by === 'plugin';
  const linkedFrom = isFound
    ? linkTargets.find(({ target }) => isWithin(target, path))?.link
    : undefined;
  return {
    ...content,
    path,
    fingerprint: stats?.isDirectory() ? content.digest : fingerprintOf(path),
    isLink,
    target: isLink ? realPathOf(resolve(dirname(path), readlinkSync(path))) : undefined,
    linkedFrom,
    receipt,
    isUnedited: [receipt?.digest, receipt?.sourceDigest].includes(content.digest),
    guard: isClone ? 'clone' : linkedFrom ? 'link-target' : isOfPlugin ? 'plugin' : null,
  };
}

/** Reads a folder as the version in its receipt, else as the one before that or as a locked one. */
export function readInstall(
  folder: string,
  receipt: Receipt | undefined,
  locked: string[],
): FolderContent {
  const { previous, sourceDigest } = receipt ?? {};
  const content = readFolder(folder, receipt);
  const digests = [receipt?.digest ?? [], previous?.digest ?? [], locked].flat();
  if (digests.length === 0 || [...digests, sourceDigest].includes(content.digest)) return content;

  const known = { ...receipt, ...previous, paths: previous?.paths };
  const other = readFolder(folder, known, digests);
  // An edited file of the receipt's version must not pass for a local one beside another version.
  const hidesEdit = receipt?.paths?.some(isAtOrUnder(other.local));
  return digests.includes(other.digest) && !hidesEdit ? other : content;
}

/**
 * Lists the sources that links in agents' folders lead to, and those folders where they are links
 * themselves. A skill in another agent's folder is no source: it is an install that the two share.
 */
export function linkTargetsIn(home: Home, scopes: Scope[]): LinkTarget[] {
  return scopes.flatMap((scope) => {
    const roots = rootsOf(home, scope);
    const agents = AGENT_IDS.filter((agent) => !scope || !hasPlainFolder(agent));
    const shared = rootsOf(home, scope, agents).map(realPathOf);
    const follow = (link: string) => ({ link, target: realPathOf(link) });
    return roots.flatMap((root) => [
      ...[follow(root)].filter(({ target }) => !roots.includes(target)),
      ...entriesOf(root)
        .flatMap((entry) => (entry.isSymbolicLink() ? follow(join(root, entry.name)) : []))
        .filter(({ target }) => !shared.includes(dirname(target))),
    ]);
  });
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** Whether the user must see what would go, and agree. */
export function needsConsent({ fingerprint, isUnedited, isLink }: InstallState): boolean {
  return fingerprint !== null && (isLink || !isUnedited);
}

export function assertUnguarded(onDisk: InstallState): void {
  const { guard, path, linkedFrom: link = '', receipt } = onDisk;
  if (guard === 'plugin') {
    throw failure('install_is_of_plugin', { path, name: receipt?.name ?? '' });
  }
  if (guard === 'clone') throw failure('install_is_clone', { path });
  if (guard) throw failure('install_is_link_target', { path, link });
}

/**
 * Refuses a path outside its scope, since a cloned project could otherwise have skills written
 * wherever its links point.
 */
export function assertInScope(scope: Scope, root: string): void {
  if (scope && !isWithin(scope, realPathOf(root))) {
    throw failure('install_leaves_project', { path: root });
  }
}
