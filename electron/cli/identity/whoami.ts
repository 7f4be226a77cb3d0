import type { Command } from 'commander';
import { deviceRoutes } from '#shared/identity/devices/routes.ts';
import { color, plain, print, printJson } from '../platform/output.ts';
import { call } from './connection/call.ts';
import { connect, keyFromEnvironment, serverOption } from './connection/remote.ts';

export function addWhoamiCommand(program: Command): void {
  program
    .command('whoami')
    .description('Show the registry and the key that a push from here would use')
    .option('--json', 'print them as JSON')
    .addOption(serverOption())
    .action(whoami);
}

async function whoami(flags: { server?: string; json?: boolean }): Promise<void> {
  const remote = await connect(flags.server);
  const { name, expiresAt } = await call(remote, deviceRoutes.ownKey);
  const source = keyFromEnvironment() ? 'environment' : 'stored';
  const until = expiresAt === null ? '' : `, until ${new Date(expiresAt).toLocaleDateString()}`;
  const from = source === 'stored' ? 'a stored key' : 'AGENT_SKILLS_TOKEN';
  if (flags.json) printJson({ server: remote.server, name, expiresAt, source });
  else print(`${color.bold(plain(name))} at ${remote.server}, by ${from}${until}`);
}
