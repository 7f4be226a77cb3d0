import { existsSync, lstatSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Place } from '#shared/computer/schemas.ts';
import { AGENT_IDS, type AgentId } from '#shared/installs/agents.ts';
import { realPathOf, rootOf, shortPathOf, type Home, type Scope } from '../installs/home.ts';
import { entriesOf } from '../installs/read-folder.ts';
import { inspect, isFolder, type LinkTarget, type Standing } from '../installs/standing.ts';
import { searchFolder } from './search.ts';

/** A folder in which agents look for skills, with its links followed. */
export interface Root {
  path: string;
  scope: Scope;
  agents: AgentId[];
}

export function listRoots(home: Home, scopes: Scope[]): Root[] {
  return scopes.flatMap((scope) => {
    const byPath = Map.groupBy(AGENT_IDS, (agent) => realPathOf(rootOf(home, scope, agent)));
    return [...byPath].map(([path, agents]) => ({ path, scope, agents }));
  });
}

/** Whatever stands where an agent expects a skill, and the skills that lie deeper. */
export function placesIn(home: Home, root: Root): Place[] {
  const { scope, agents } = root;
  // Many projects have a `skills` folder that has nothing to do with OpenClaw.
  const isAmbiguous = scope !== '' && agents.join() === 'openclaw';
  return entriesOf(root.path).flatMap((entry) => {
    const path = join(root.path, entry.name);
    const isDangling = entry.isSymbolicLink() && !existsSync(path);
    if (entry.name.startsWith('.') || !(isDangling || isFolder(path))) return [];
    const { found } = searchFolder(path);
    const isHere = found.length === 0 ? !isAmbiguous : found[0] === path;
    return isHere
      ? placeAt(home, path, scope, agents)
      : found.map((deeper) => placeAt(home, deeper, scope));
  });
}

export function placeAt(home: Home, given: string, scope: Scope, agents: AgentId[] = []): Place {
  const path = join(realPathOf(dirname(given)), basename(given));
  const isLink = lstatSync(path).isSymbolicLink();
  return { path, label: shortPathOf(home, path), scope, agents, isLink };
}

/** With no lock file to vouch for it, a folder that was found anywhere in a git clone belongs to that clone. */
export function inspectForApp(home: Home, path: string, linkTargets: LinkTarget[]): Standing {
  const standing = inspect(home, path, linkTargets);
  const isFound = standing.fingerprint !== null && !standing.isLink && !standing.receipt?.written;
  return isFound && isInClone(home, standing.path) ? { ...standing, guard: 'clone' } : standing;
}

function isInClone(home: Home, path: string): boolean {
  if (path === home.folder || dirname(path) === path) return false;
  return existsSync(join(path, '.git')) || isInClone(home, dirname(path));
}
