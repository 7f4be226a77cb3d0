import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { loadedRootsOf } from '#core/delivery/installer/home.ts';
import { AGENTS, type AgentId } from '#shared/delivery/installer/agents.ts';
import { connectToInstall } from '../identity/connection/remote.ts';
import { Failure } from '../platform/failure.ts';
import { say } from '../platform/output.ts';
import { linkedAgents } from './installer/handover.ts';
import {
  assertInstalled,
  entryOf,
  openInstallContext,
  placeOf,
  type InstallContext,
} from './installer/lock-file.ts';
import { withMutex } from './installer/mutex.ts';
import { agentOption, withChangeOptions } from './installer/options.ts';
import { finish } from './installer/outcome.ts';
import type { Step } from './installer/plan.ts';
import { reconcile, type Flags } from './installer/reconcile.ts';
import { stepsToRemove } from './plugins/goals.ts';
import { pluginEntryOf } from './plugins/lock-entries.ts';
import { takeSteps } from './plugins/reconcile.ts';

export function addRemoveCommand(program: Command): void {
  const command = program
    .command('remove')
    .description('Remove installed skills and plugins, keeping a copy')
    .argument('[names...]')
    .option('--starter', 'stop following the starter set, and remove its skills')
    .option('--plugin', 'the plugin of this name, where a skill has it too')
    .addOption(agentOption('only for this agent'));
  withChangeOptions(command).action(withMutex(remove));
}

interface RemoveFlags extends Flags {
  agent?: AgentId[];
  starter?: boolean;
  plugin?: boolean;
}

async function remove(typed: string[], flags: RemoveFlags) {
  if (typed.length === 0 && !flags.starter) {
    throw new Failure('usage', 'usage', 'Give a name, or --starter.');
  }
  const context = openInstallContext(flags.global);
  assertInstalled(
    flags.plugin ? { ...context, lock: { ...context.lock, skills: {} } } : context,
    typed,
  );
  const names = typed.filter((name) => !flags.plugin && entryOf(context.lock, name));

  const [lock, only] = [structuredClone(context.lock), new Array<string>()];
  if (flags.starter) lock.starter = undefined;
  const pluginNames = typed.filter((name) => !names.includes(name));
  const plugins = await stepsToRemove(context, lock, pluginNames, flags);
  for (const [name, entry] of Object.entries(lock.skills)) {
    if (!names.includes(name) && !(flags.starter && entry.starter)) continue;
    if (
      flags.agent &&
      names.includes(name) &&
      !flags.agent.some((agent) => entry.agents.includes(agent))
    ) {
      throw new Failure(
        'invalid',
        'not_installed',
        `${name} is installed only for ${entry.agents.join(', ')}.`,
      );
    }
    only.push(name);
    const linked =
      flags.agent && names.includes(name)
        ? linkedAgents(context, name, entry.agents, flags.agent)
        : [];
    entry.agents = [...entry.agents, ...linked].filter(
      (agent) => flags.agent?.includes(agent) === false,
    );
    if (entry.agents.length > 0) continue;
    Reflect.deleteProperty(lock.skills, name);
    // The removal is recorded, or the next update would bring the skill back with the starter set.
    lock.starter?.without.push(name);
  }

  const remote = await connectToInstall(flags.server).catch((error: unknown) => {
    if (!(error instanceof Failure)) throw error;
    say(`The registry will not be told of this. ${error.message}`);
    return undefined;
  });
  const leaves = ({ entry }: Step) => entry !== undefined;
  const sparesOthers = flags.agent !== undefined;
  const changes = await reconcile(context, remote, { lock, only, leaves, sparesOthers }, flags);
  for (const name of only) for (const agent of flags.agent ?? []) sayIfLoaded(context, name, agent);
  for (const name of names.filter((one) => pluginEntryOf(lock, one))) {
    say(`The plugin ${name} stays. "skilldesk remove --plugin ${name}" removes it.`);
  }
  const removed = await takeSteps(context, remote, plugins, flags);
  finish(context, { changes: [...changes, ...removed], failures: [] }, flags.json);
}

function sayIfLoaded(context: InstallContext, name: string, agent: AgentId): void {
  const paths = loadedRootsOf(context.home, context.scope, agent).map((root) => join(root, name));
  const path = paths.find((one) => existsSync(one));
  if (path) say(`${AGENTS[agent].title} still loads ${name}, from ${placeOf(context, path)}.`);
}
