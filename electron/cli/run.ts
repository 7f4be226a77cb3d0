import { Command, CommanderError } from 'commander';
import { explainFileError } from '#core/disk/file-errors.ts';
import { VERSION } from '#shared/app/version.ts';
import { AppError } from '#shared/errors/app-error.ts';
import { EXIT, Failure } from './client/failure.ts';
import { printFailure, printJson } from './client/output.ts';

export async function run(...commands: ((program: Command) => void)[]): Promise<void> {
  const program = new Command('skilldesk')
    .description('A registry where Agent Skills are pushed, reviewed and published')
    .version(VERSION)
    .exitOverride();
  for (const add of commands) add(program);

  try {
    await program.parseAsync();
  } catch (thrown) {
    const known = thrown instanceof AppError ? thrown : explainFileError(thrown);
    const error = known ? new Failure('invalid', known.code, known.message) : thrown;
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
