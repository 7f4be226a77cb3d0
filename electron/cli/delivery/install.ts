import type { Command } from 'commander';
import { presentAgents } from '#core/delivery/installer/home.ts';
import type { Release } from '#shared/delivery/channels/schemas.ts';
import { hasPlainFolder, USUAL_AGENTS, type AgentId } from '#shared/delivery/installer/agents.ts';
import { connectToInstall } from '../identity/connection/remote.ts';
import { Failure } from '../platform/failure.ts';
import { countOf, say } from '../platform/output.ts';
import { entryOf, openInstallContext, type InstallContext } from './installer/lock-file.ts';
import { withMutex } from './installer/mutex.ts';
import { agentOption, withChangeOptions } from './installer/options.ts';
import { finish } from './installer/outcome.ts';
import { reconcile, type Flags as CommonFlags } from './installer/reconcile.ts';
import { resolve } from './installer/registry.ts';
import { choosePlugins } from './plugins/choose.ts';
import { stepsToInstall } from './plugins/goals.ts';
import { takeSteps } from './plugins/reconcile.ts';

interface Flags extends CommonFlags {
  tag?: string[];
  agent?: AgentId[];
  starter?: boolean;
  plugin?: boolean;
}

export function addInstallCommand(program: Command): void {
  const command = program
    .command('install')
    .description(
      'Install published skills and plugins into this project, and note them in its lock file',
    )
    .argument('[names...]', 'NAME, or NAME@VERSION to stay on that version')
    .option(
      '--tag <tag>',
      'all skills with this tag; repeatable',
      (tag, earlier: string[] | undefined) => [...(earlier ?? []), tag],
    )
    .option('--starter', 'the set that the admins chose, which "update" then follows')
    .option('--plugin', 'the plugin of this name, where a skill has it too')
    .addOption(agentOption('the agent to install for (default: those in use here)'));
  withChangeOptions(command).action(withMutex(install));
}

async function install(typed: string[], flags: Flags): Promise<void> {
  if (typed.length === 0 && !flags.tag && !flags.starter) {
    const advice = 'To install what the lock file lists, run "skilldesk sync".';
    throw new Failure('usage', 'usage', `Give a name, --tag or --starter. ${advice}`);
  }
  const [asked, context] = [typed.map(parseName), openInstallContext(flags.global)];
  const remote = await connectToInstall(flags.server);
  const request = { skills: asked, tags: flags.tag, starter: flags.starter };
  const [ofSkills, ofPlugins] = await Promise.all([
    resolve(remote, request),
    resolve(remote, { ...request, kind: 'plugin' }),
  ]);
  const { found, plugins, isPlugin } = choosePlugins(
    context.lock,
    asked,
    ofSkills,
    ofPlugins,
    flags.plugin,
  );

  const missing = typed.filter((_, index) => !found.skills[index] && !isPlugin[index]);
  if (flags.tag && found.tagged.length + ofPlugins.tagged.length === 0) {
    missing.push(`with the tag ${flags.tag.join(' or ')}`);
  }
  if (missing.length > 0) {
    const advice = 'It may be misspelt, unpublished or recalled. Try "skilldesk search".';
    throw new Failure(
      'invalid',
      'skill_not_served',
      `${remote.server} has no ${flags.plugin ? 'plugin' : 'skill'} ${missing.join(', ')}. ${advice}`,
    );
  }

  const [lock, only, usual] = [
    structuredClone(context.lock),
    new Array<string>(),
    usualAgents(context),
  ];
  const add = ({ name, version, digest }: Release, marks: { pinned?: true; starter?: true }) => {
    const earlier = entryOf(lock, name)?.agents;
    const agents = [...new Set([...(earlier ?? []), ...(flags.agent ?? earlier ?? usual)])].sort();
    lock.skills[name] = { version, digest, agents, ...marks };
    only.push(name);
  };
  if (flags.starter) {
    lock.starter = { agents: flags.agent ?? lock.starter?.agents ?? usual, without: [] };
    const isChosen = ({ name }: Release) => entryOf(lock, name) && !entryOf(lock, name)?.starter;
    for (const release of found.starter.filter((one) => !isChosen(one))) {
      add(release, { starter: true });
    }
    const cost = found.starter.reduce((sum, { tokenCost }) => sum + tokenCost, 0);
    say(
      `The starter set has ${countOf(found.starter.length, 'skill')}: about ${countOf(cost, 'token')} in every conversation.`,
    );
  }
  for (const release of found.tagged) if (!entryOf(lock, release.name)?.pinned) add(release, {});
  for (const [index, release] of found.skills.entries()) {
    if (release) add(release, asked[index]?.version ? { pinned: true } : {});
  }
  const steps = await stepsToInstall(context, remote, plugins, { ...flags, usual });
  const changes = await reconcile(context, remote, { lock, only }, flags);
  const installed = await takeSteps(context, remote, steps, flags);
  finish(context, { changes: [...changes, ...installed], failures: [] }, flags.json);
}

function parseName(typed: string): { name: string; version?: number } {
  const [, name, version] = /^([^@]+)(?:@(?:v?([1-9]\d{0,8})|latest))?$/.exec(typed) ?? [];
  if (name) return { name, version: version ? Number(version) : undefined };
  const advice = 'A version is the registry’s own number, as in notes@3.';
  throw new Failure('usage', 'usage', `"${typed}" is not NAME or NAME@VERSION. ${advice}`);
}

/** The default agents are those in the lock file, or else those on this machine. */
function usualAgents({ home, scope, lock }: InstallContext): AgentId[] {
  const entries = [...Object.values(lock.skills), ...Object.values(lock.plugins ?? {})];
  const inUse = [...new Set(entries.flatMap(({ agents }) => agents))];
  const present = presentAgents(home).filter((agent) => !scope || !hasPlainFolder(agent));
  return [inUse, present].find((agents) => agents.length > 0) ?? USUAL_AGENTS;
}
