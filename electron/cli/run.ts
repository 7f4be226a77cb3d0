import { Command, CommanderError } from 'commander';
import { VERSION } from '#shared/app/version.ts';
import { AppError } from '#shared/errors/app-error.ts';
import { addCheckCommand } from './check.ts';
import { EXIT, Failure } from './client/failure.ts';
import { printFailure, printJson } from './client/output.ts';
import { addInstallCommand } from './install.ts';
import { addKeptCommand } from './kept.ts';
import { addListCommand } from './list.ts';
import { addLoginCommand } from './login.ts';
import { addLogoutCommand } from './logout.ts';
import { addMcpCommand } from './mcp.ts';
import { addPushCommand } from './push.ts';
import { addRemoveCommand } from './remove.ts';
import { addSearchCommand } from './search.ts';
import { addServerCommand } from './server.ts';
import { addStatusCommand } from './status.ts';
import { addSyncCommand } from './sync.ts';
import { addUpdateCommand } from './update.ts';
import { addWhoamiCommand } from './whoami.ts';
import { addWithdrawCommand } from './withdraw.ts';

const CLIENT_COMMANDS = [
  addCheckCommand,
  addPushCommand,
  addStatusCommand,
  addWithdrawCommand,
  addSearchCommand,
  addInstallCommand,
  addListCommand,
  addUpdateCommand,
  addRemoveCommand,
  addSyncCommand,
  addKeptCommand,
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
  } catch (thrown) {
    const error =
      thrown instanceof AppError ? new Failure('invalid', thrown.code, thrown.message) : thrown;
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
