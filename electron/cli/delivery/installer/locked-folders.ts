import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { foldersOf, type Home, type Scope } from '#core/delivery/installer/home.ts';
import { assertInScope, isFolder } from '#core/delivery/installer/install-state.ts';
import { readReceipt } from '#core/delivery/installer/receipts.ts';
import { isWithin, realPathOf } from '#core/platform/disk/paths.ts';
import { AGENTS, type AgentId } from '#shared/delivery/installer/agents.ts';
import { Failure } from '../../platform/failure.ts';

/**
 * Returns a function that says which folders hold a lock file's skills. Each agent's folders are
 * looked up once.
 */
export function folderChooser(home: Home, scope: Scope) {
  const known = new Map<AgentId, ReturnType<typeof lookUp>>();
  const rootsOf = (agent: AgentId) => {
    const roots = known.get(agent) ?? lookUp(home, scope, agent);
    known.set(agent, roots);
    return roots;
  };

  /**
   * The fewest folders through which all the agents load a skill, and the copies that are there
   * already. `lends` says whether a copy in the folder of an agent that is not among them will do.
   */
  return (name: string, agents: AgentId[], lends?: (path: string) => boolean): string[] => {
    const all = agents.map(rootsOf);
    const isTaken = (root: string) =>
      isFolder(root) && lstatSync(join(root, name), { throwIfNoEntry: false }) !== undefined;
    const isInstall = (root: string) =>
      isTaken(root) && readReceipt(home, realPathOf(join(root, name)))?.by === 'command';
    const chosen = new Set(
      all.flatMap(({ main, others, former }) => [
        ...[main].filter(isTaken),
        ...[...others, ...former].filter(isInstall),
      ]),
    );

    // The folder that serves the most agents comes first, and may spare the others a copy.
    const readersOf = (root: string) => all.filter(({ loaded }) => loaded.includes(root)).length;
    for (const roots of all.toSorted((a, b) => readersOf(b.main) - readersOf(a.main))) {
      if (roots.loaded.some((root) => chosen.has(root))) continue;
      const lent = roots.borrowed.find((root) => isTaken(root) && lends?.(join(root, name)));
      chosen.add(roots.others.find(isTaken) ?? lent ?? roots.main);
    }
    return [...chosen].map((root) => join(root, name));
  };
}

function lookUp(home: Home, scope: Scope, agent: AgentId) {
  const folders = foldersOf(home, scope, agent);
  const [first, ...rest] = folders.own;
  if (!first) {
    const message = `${AGENTS[agent].title} loads skills from projects only. Install it in one, without --global.`;
    throw new Failure('usage', 'usage', message);
  }
  assertInScope(scope, first);
  const real = (roots: string[]) =>
    roots.map(realPathOf).filter((root) => !scope || isWithin(scope, root));
  const [main, others, borrowed] = [realPathOf(first), real(rest), real(folders.borrowed)];
  const loaded = [main, ...others, ...borrowed];
  return { main, others, borrowed, former: real(folders.former), loaded };
}
