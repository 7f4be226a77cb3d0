import { existsSync, lstatSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { realPathOf } from '#core/platform/disk/paths.ts';
import type { Place } from '#shared/delivery/computer/schemas.ts';
import { AGENT_IDS, hasPlainFolder, type AgentId } from '#shared/delivery/installer/agents.ts';
import {
  loadedRootsOf,
  ownRootsOf,
  rootsOf,
  shortPathOf,
  type Home,
  type Scope,
} from '../installer/home.ts';
import {
  readInstallState,
  isFolder,
  type LinkTarget,
  type InstallState,
} from '../installer/install-state.ts';
import { entriesOf } from '../installer/read-folder.ts';
import { searchFolder } from './search.ts';

/** A folder in which agents look for skills, with its links followed. */
export interface Root {
  path: string;
  scope: Scope;
  agents: AgentId[];
  loadedBy: AgentId[];
}

export function listRoots(home: Home, scopes: Scope[]): Root[] {
  return scopes.flatMap((scope) => {
    const all = AGENT_IDS.map((id) => ({
      id,
      own: ownRootsOf(home, scope, [id]),
      loaded: loadedRootsOf(home, scope, id),
    }));
    return [...new Set(rootsOf(home, scope).map(realPathOf))].map((path) => {
      const owners = all.filter(({ own }) => own.includes(path)).map(({ id }) => id);
      const loadedBy = all.filter(({ loaded }) => loaded.includes(path)).map(({ id }) => id);
      // A variable may have moved the owner's folder away, while others still look in the usual one.
      return { path, scope, agents: owners.length > 0 ? owners : loadedBy, loadedBy };
    });
  });
}

/** Lists whatever is where an agent expects a skill, and the skills that lie deeper. */
export function placesIn(home: Home, root: Root): Place[] {
  const { scope, agents, loadedBy } = root;
  const isAmbiguous = scope !== '' && agents.every(hasPlainFolder);
  return entriesOf(root.path).flatMap((entry) => {
    const path = join(root.path, entry.name);
    const isDangling = entry.isSymbolicLink() && !existsSync(path);
    if (entry.name.startsWith('.') || !(isDangling || isFolder(path))) return [];
    const { found } = searchFolder(path);
    const isHere = found.length === 0 ? !isAmbiguous : found[0] === path;
    return isHere
      ? { ...placeAt(home, path, scope), agents, loadedBy }
      : found.map((deeper) => placeAt(home, deeper, scope));
  });
}

export function placeAt(home: Home, given: string, scope: Scope): Place {
  const path = join(realPathOf(dirname(given)), basename(given));
  const isLink = lstatSync(path).isSymbolicLink();
  return { path, label: shortPathOf(home, path), scope, agents: [], loadedBy: [], isLink };
}

/** With no lock file to vouch for it, a folder that was found anywhere in a git clone belongs to that clone. */
export function inspectForApp(home: Home, path: string, linkTargets: LinkTarget[]): InstallState {
  const onDisk = readInstallState(home, path, linkTargets);
  const isFound = onDisk.fingerprint !== null && !onDisk.isLink && !onDisk.receipt?.written;
  return isFound && isInClone(home, onDisk.path) ? { ...onDisk, guard: 'clone' } : onDisk;
}

function isInClone(home: Home, path: string): boolean {
  if (path === home.folder || dirname(path) === path) return false;
  return existsSync(join(path, '.git')) || isInClone(home, dirname(path));
}
