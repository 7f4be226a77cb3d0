import { Command, CommanderError } from 'commander';
import { VERSION } from '#shared/app/version.ts';
import { EXIT, Failure } from './client/failure.ts';
import { printFailure, printJson } from './client/output.ts';
import { addLoginCommand } from './login.ts';
import { addLogoutCommand } from './logout.ts';
import { addMcpCommand } from './mcp.ts';
import { addPushCommand } from './push.ts';
import { addServerCommand } from './server.ts';
import { addStatusCommand } from './status.ts';
import { addWithdrawCommand } from './withdraw.ts';
import { addWhoamiCommand } from './whoami.ts';

const CLIENT_COMMANDS = [
  addPushCommand,
  addStatusCommand,
  addWithdrawCommand,
  addLoginCommand,
  addLogoutCommand,
  addWhoamiCommand,
  addServerCommand,
  addMcpCommand,
];

/** Runs the command line with the client's commands, and any others. */
export async function run(...others: ((program: Command) => void)[]): Promise<void> {
  const program = new Command('skilldesk')
    .description('A registry where Agent Skills are pushed, reviewed and published')
    .version(VERSION)
    .exitOverride();
  for (const add of [...CLIENT_COMMANDS, ...others]) add(program);

  try {
    await program.parseAsync();
  } catch (error) {
    const asJson = process.argv.includes('--json');
    if (error instanceof Failure) {
      printFailure(error, asJson);
      process.exitCode = error.exitCode;
    } else if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? EXIT.accepted : EXIT.usage;
      const message = error.message.replace(/^error: /, '');
      if (asJson && error.exitCode !== 0) printJson({ error: { code: 'usage', message } });
    } else throw error;
  }
}
