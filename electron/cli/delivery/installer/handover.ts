import { join } from 'node:path';
import { ownRootsOf } from '#core/delivery/installer/home.ts';
import { listLinks, repairLinks } from '#core/delivery/installer/links.ts';
import type { Change } from '#core/delivery/installer/swap.ts';
import { AGENT_IDS, type AgentId } from '#shared/delivery/installer/agents.ts';
import type { Kept } from '#shared/delivery/installer/kept.ts';
import type { InstallContext } from './lock-file.ts';
import { folderResultOf, type FolderResult } from './outcome.ts';
import type { Step } from './plan.ts';

type NamedChange = Change & { name: string };

/**
 * Plans the further changes that are needed when other agents load a skill from a removed folder,
 * directly or by a link. The copies are made from disk, since `remove` works without the registry.
 */
export function handOver(
  { home, scope }: InstallContext,
  changes: NamedChange[],
  untouched: Step[],
  staysInUse: (name: string) => boolean,
): NamedChange[] {
  const removals = changes.filter(({ next }) => !next);
  if (removals.length === 0) return [];
  const copies = untouched.flatMap(({ name, entry, onDisk }) => {
    if (!entry || onDisk.fingerprint !== null) return [];
    const from = removals.find((one) => one.name === name && one.onDisk.files.length > 0);
    return from ? { name, onDisk, next: { copyOf: from.onDisk } } : [];
  });
  const links = repairLinks(home, listLinks(home, [scope, '']), changes, ({ name }) =>
    staysInUse(name),
  );
  return [...copies, ...links.map(({ cause, ...change }) => ({ ...change, name: cause.name }))];
}

/**
 * An agent for each link, made by hand, to a folder of the `leaving` agents. It takes their place in
 * the lock file, or its copy would never update and the next `sync` would remove it.
 */
export function linkedAgents(
  { home, scope }: InstallContext,
  name: string,
  locked: AgentId[],
  leaving: AgentId[],
): AgentId[] {
  const foldersOf = (agents: AgentId[]) =>
    ownRootsOf(home, scope, agents).map((root) => join(root, name));
  const going = foldersOf(locked.filter((agent) => leaving.includes(agent)));
  const accounted = foldersOf([...locked, ...leaving]);
  return listLinks(home, [scope])
    .filter(
      ({ path, hops }) => !accounted.includes(path) && hops.some((hop) => going.includes(hop)),
    )
    .flatMap(({ path }) => AGENT_IDS.find((agent) => foldersOf([agent])[0] === path) ?? []);
}

/** A link that only leads to an install which stays holds nothing that could be lost. */
export function isSpareLink({ onDisk: { target }, next }: Change, steps: Step[]): boolean {
  return !next && steps.some(({ entry, onDisk }) => entry && onDisk.path === target);
}

/** The results to report for a handover. A link that only got a new target is left out. */
export function handoverResults({ next, ...change }: NamedChange, kept: Kept[]): FolderResult[] {
  const done = folderResultOf(change, kept);
  if (!next) return [done];
  return 'copyOf' in next ? [{ ...done, version: next.copyOf.receipt?.version ?? null }] : [];
}
