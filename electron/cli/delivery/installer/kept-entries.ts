import { basename, dirname } from 'node:path';
import { loadedRootsOf, ownRootsOf, presentAgents } from '#core/delivery/installer/home.ts';
import { keptReceiptOf } from '#core/delivery/installer/kept.ts';
import { setKeptLock } from '#core/delivery/installer/kept-lock.ts';
import { AGENT_IDS, type AgentId } from '#shared/delivery/installer/agents.ts';
import type { Kept } from '#shared/delivery/installer/kept.ts';
import { entryOf, type InstallContext } from './lock-file.ts';

/** Gives each kept copy the entry that `context` had for it before the change. */
export function rememberEntries({ home, scope, file, lock }: InstallContext, copies: Kept[]): void {
  for (const { id, path } of copies) {
    const [name, receipt] = [basename(path), keptReceiptOf(home, id)];
    const ownsIt = (agent: AgentId) => ownRootsOf(home, scope, [agent]).includes(dirname(path));
    const loadsIt = (agent: AgentId) =>
      ownsIt(agent) || loadedRootsOf(home, scope, agent).includes(dirname(path));
    const listed = entryOf(lock, name);
    if (listed?.agents.some(loadsIt)) {
      setKeptLock(home, id, {
        file,
        name,
        entry: { ...listed, agents: listed.agents.filter(loadsIt) },
      });
    } else if (receipt?.by === 'command') {
      // A pulled lock file had dropped it already, so its agents are no longer known.
      const inUse = Object.values(lock.skills).flatMap(({ agents }) => agents);
      const agents = [...inUse, ...presentAgents(home), ...AGENT_IDS].filter(ownsIt).slice(0, 1);
      const entry = { version: receipt.version, digest: receipt.digest, agents };
      if (agents.length > 0) setKeptLock(home, id, { file, name, entry });
    }
  }
}
