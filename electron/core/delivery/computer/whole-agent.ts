import { join } from 'node:path';
import type { Database } from '#core/platform/database/connection.ts';
import type { AgentChange } from '#shared/delivery/computer/routes.ts';
import { failure } from '#shared/delivery/errors.ts';
import type { Home } from '../installer/home.ts';
import { changeEach } from './changes.ts';
import { scanComputer } from './scan.ts';

/**
 * Installs many skills for one agent, or removes them, in a worker. A skill that the agent has
 * already is skipped.
 */
export function changeAgent(db: Database, request: AgentChange & { home: Home }) {
  const { home, agent, scope, installed } = request;
  const { copies, scopes } = scanComputer(db, home);
  const { root } =
    scopes.find(({ path }) => path === scope)?.agents.find(({ id }) => id === agent) ?? {};
  if (!root) throw failure('install_not_in_root', { path: scope || home.folder });

  const names = new Set(request.names);
  const held = copies
    .filter(({ name }) => names.has(name))
    .flatMap(({ name, places }) => places.map((place) => ({ ...place, name })))
    .filter((place) => place.scope === scope && place.loadedBy.includes(agent));
  if (installed) {
    for (const { name } of held) names.delete(name);
    const missing = [...names].map((name) => ({ name, path: join(root, name) }));
    return changeEach(db, home, missing);
  }
  const own = held.filter(({ agents }) => agents.includes(agent)).map(({ path }) => ({ path }));
  return changeEach(db, home, own);
}
