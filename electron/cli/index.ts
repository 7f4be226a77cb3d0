import { Command, CommanderError } from 'commander';
import { VERSION } from '#shared/app/version.ts';
import { addServeCommand } from './serve.ts';

const WRONG_USAGE = 2;

const program = new Command('skilldesk')
  .description('A registry where Agent Skills are pushed, reviewed and published')
  .version(VERSION)
  .exitOverride();

addServeCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
}
