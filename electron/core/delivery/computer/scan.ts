import type { Database } from '#core/platform/database/connection.ts';
import { explainFaults } from '#core/platform/disk/file-errors.ts';
import { realPathOf } from '#core/platform/disk/paths.ts';
import type { Computer, Copy, Place } from '#shared/delivery/computer/schemas.ts';
import { AGENT_IDS, type AgentId } from '#shared/delivery/installer/agents.ts';
import { INSTALL_LIMITS } from '#shared/platform/limits.ts';
import {
  presentAgents,
  rootOf,
  rootsOf,
  shortPathOf,
  type Home,
  type Scope,
} from '../installer/home.ts';
import { isFolder, linkTargetsIn } from '../installer/install-state.ts';
import { receiptsFolderOf } from '../installer/receipts.ts';
import { recoverStagingDirs } from '../installer/staging-dir.ts';
import { pluginReceiptsFolderOf } from '../plugins/receipts.ts';
import { describeCopy } from './describe.ts';
import { listScopes } from './folders.ts';
import { listRoots, placeAt, placesIn } from './places.ts';
import { searchFolder } from './search.ts';
import { readComputerSettings } from './settings.ts';
import type { Watched } from './watched.ts';

/**
 * Scans this computer's skills, in a worker. Nothing is remembered between two scans, so none can
 * be out of date.
 */
export function scanComputer(db: Database, home: Home): Computer & { watched: Watched } {
  const scopes = listScopes(db, home).map((scope) => ({
    ...scope,
    ...(scope.folderId ? searchFolder(scope.path) : { found: [], entered: [], isPartial: false }),
  }));
  const paths = scopes.map(({ path }) => path);
  const roots = listRoots(home, paths);
  explainFaults(() =>
    recoverStagingDirs(
      home,
      roots.map(({ path }) => path),
    ),
  );

  const all = [
    ...roots.flatMap((root) => placesIn(home, root)),
    ...scopes.flatMap(({ path, found }) => found.map((folder) => placeAt(home, folder, path))),
  ];
  // A search may come upon a place again, and then does not know whose it is.
  const places = [...Map.groupBy(all, ({ path }) => path).values()].flatMap((same) => {
    const loaded = same.filter(({ agents }) => agents.length > 0);
    return loaded.length > 0 ? loaded : same.slice(0, 1);
  });
  const linkTargets = linkTargetsIn(home, paths);
  const copies = [...Map.groupBy(places, ({ path }) => realPathOf(path))]
    .map(([path, its]) => describeCopy(db, home, path, its, linkTargets))
    .sort((a, b) => a.name.localeCompare(b.name) || a.path.localeCompare(b.path));

  return {
    ...readComputerSettings(db),
    copies,
    presentAgents: presentAgents(home),
    watched: {
      whole: [
        ...paths.flatMap((scope) => rootsOf(home, scope)),
        ...[...roots, ...places, ...copies].map(({ path }) => path),
        ...[receiptsFolderOf(home), pluginReceiptsFolderOf(home)].map(realPathOf),
      ],
      searched: scopes.flatMap(({ entered }) =>
        [...entered].slice(0, INSTALL_LIMITS.watchedFolders),
      ),
    },
    scopes: scopes.map(({ found: _found, entered: _entered, ...scope }) => ({
      ...scope,
      label: shortPathOf(home, scope.path),
      exists: scope.path === '' || isFolder(scope.path),
      agents: AGENT_IDS.flatMap((id) => {
        const root = rootOf(home, scope.path, id);
        return root
          ? { id, root: realPathOf(root), tokenCost: costTo(id, scope.path, copies) }
          : [];
      }),
    })),
  };
}

/** In a project an agent loads the user's skills too, and each name once. */
function costTo(agent: AgentId, scope: Scope, copies: Copy[]): number {
  const isLoaded = (place: Place) =>
    ['', scope].includes(place.scope) && place.loadedBy.includes(agent);
  const loaded = copies.filter(({ places }) => places.some(isLoaded));
  const costs = new Map(loaded.map(({ name, tokenCost }) => [name, tokenCost]));
  return [...costs.values()].reduce((sum, cost) => sum + cost, 0);
}
