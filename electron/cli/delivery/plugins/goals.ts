// What each command wants of the plugins. They are planned first, and changed after the skills, so
// that a refusal of either leaves both as they were.

import { readPluginReceipt } from '#core/delivery/plugins/receipts.ts';
import type { AgentId } from '#shared/delivery/installer/agents.ts';
import type { Remote } from '../../identity/connection/call.ts';
import { Failure } from '../../platform/failure.ts';
import { say } from '../../platform/output.ts';
import type { InstallContext, Lock } from '../installer/lock-file.ts';
import { reportedFailure, type Outcome } from '../installer/outcome.ts';
import type { Flags } from '../installer/reconcile.ts';
import { findUnserved, resolve, unservedFailure } from '../installer/registry.ts';
import type { Chosen } from './choose.ts';
import { knownPlugins, pluginEntryOf, starterNameOf } from './lock-entries.ts';
import { agreedSteps, planPlugins, stepToRemove, type Wanted } from './reconcile.ts';
import { sayNotes } from './results.ts';

export async function stepsToInstall(
  context: InstallContext,
  remote: Remote,
  chosen: Chosen[],
  { usual, ...flags }: Flags & { agent?: AgentId[]; usual: AgentId[] },
) {
  const wanted = chosen.map(({ release: { name, version, digest }, marks }) => {
    const known =
      pluginEntryOf(context.lock, name) ?? readPluginReceipt(context.home, context.scope, name);
    const earlier = known?.agents;
    const agents = [...new Set([...(earlier ?? []), ...(flags.agent ?? earlier ?? usual)])];
    return [name, { version, digest, agents, ...marks }] as const;
  });
  const steps = await planPlugins(context, remote, new Map(wanted));
  for (const { plan, entry } of steps) {
    if (Object.keys(plan.hashes).length + plan.theirs.length > 0 || entry?.starter) continue;
    sayNotes(plan.notes);
    const message = `${plan.installation.name} has no part that can be installed for ${entry?.agents.join(' or ') ?? ''}. Its "Use it" tab has the commands for the plugin marketplace.`;
    throw new Failure('invalid', 'nothing_to_install', message);
  }
  return agreedSteps(context, steps, flags);
}

export async function stepsToSync(
  context: InstallContext,
  remote: Remote,
  flags: Flags,
  outcome: Outcome,
) {
  const unserved = await findUnserved(remote, context, 'plugin');
  if (unserved.size > 0) {
    outcome.failures.push(reportedFailure(...unservedFailure(remote, unserved)));
  }
  const wanted = knownPlugins(context)
    .filter(({ name, entry, receipt }) => (entry ? !unserved.has(name) : receipt?.by === 'command'))
    .map(({ name, entry }) => [name, entry] as const);
  return agreedSteps(context, await planPlugins(context, remote, new Map(wanted)), flags, outcome);
}

/** With no `names`, all plugins are updated, and the starter set is followed. */
export async function stepsToUpdate(
  context: InstallContext,
  remote: Remote,
  { names, ...flags }: Flags & { names: string[] },
  outcome: Outcome,
) {
  const followed = names.length === 0 ? context.lock.starter : undefined;
  const known = knownPlugins(context).flatMap(({ name, entry, receipt }) =>
    entry && (names.length === 0 || names.includes(name)) ? { name, entry, receipt } : [],
  );
  if (known.length === 0 && !followed) return [];
  const asked = known.map(({ name, entry }) => ({
    name,
    version: entry.pinned ? entry.version : undefined,
  }));
  const found = await resolve(remote, { kind: 'plugin', skills: asked, starter: !!followed });

  const wanted = new Map<string, Wanted | undefined>();
  for (const [index, { name, entry, receipt }] of known.entries()) {
    const release = found.skills[index];
    if (followed && entry.starter && !release?.starter) wanted.set(name, undefined);
    else if (!release) say(`${name} is no longer served. It stays until you remove it.`);
    else if (
      release.digest !== entry.digest ||
      receipt?.digest !== entry.digest ||
      receipt.unfinished
    ) {
      wanted.set(name, { ...entry, version: release.version, digest: release.digest });
    }
  }
  for (const { name, version, digest } of found.starter) {
    if (!followed || pluginEntryOf(context.lock, name)) continue;
    if (followed.without.includes(starterNameOf(name))) continue;
    wanted.set(name, { version, digest, agents: followed.agents, starter: true });
  }
  const steps = await planPlugins(context, remote, wanted, { keepsEdits: true });
  return agreedSteps(context, steps, flags, outcome);
}

/** `lock` is what the command will save, and notes a plugin that is not to return with the starter set. */
export function stepsToRemove(
  context: InstallContext,
  lock: Lock,
  names: string[],
  flags: Flags & { agent?: AgentId[]; starter?: boolean },
) {
  const steps = Object.entries(lock.plugins ?? {}).flatMap(([name, { agents, starter }]) => {
    if (!names.includes(name) && !(flags.starter && starter)) return [];
    const staying = agents.filter((agent) => flags.agent?.includes(agent) === false);
    if (staying.length === agents.length && names.includes(name)) {
      const message = `${name} is installed only for ${agents.join(', ')}.`;
      throw new Failure('invalid', 'not_installed', message);
    }
    if (staying.length === 0) lock.starter?.without.push(starterNameOf(name));
    return stepToRemove(context, name, staying);
  });
  return agreedSteps(context, steps, flags);
}
