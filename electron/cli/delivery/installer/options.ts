import { InvalidArgumentError, Option, type Command } from 'commander';
import { AGENT_IDS, agentSchema, type AgentId } from '#shared/delivery/installer/agents.ts';
import { serverOption } from '../../identity/connection/remote.ts';

export function withScopeOptions(command: Command): Command {
  return command
    .option('-g, --global', "the user's own skills, and not this project's")
    .option('--json', 'print the result as JSON');
}

export function withChangeOptions(command: Command): Command {
  return withScopeOptions(command)
    .option('--force', 'replace or remove what was edited here, keeping a copy')
    .option('-y, --yes', 'agree to the hooks and programs that a plugin brings, which are shown')
    .addOption(serverOption());
}

export function agentOption(description: string): Option {
  return new Option('-a, --agent <id>', `${description}; repeatable`).argParser(
    (typed, earlier: AgentId[] | undefined) => {
      const agents = agentSchema.array().safeParse(typed.split(',')).data;
      if (!agents) throw new InvalidArgumentError(`Give one of: ${AGENT_IDS.join(', ')}.`);
      return [...(earlier ?? []), ...agents];
    },
  );
}
