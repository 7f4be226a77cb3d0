import { Command, CommanderError } from 'commander';
import { explainFileError } from '#core/platform/disk/file-errors.ts';
import { AppError } from '#shared/platform/errors/app-error.ts';
import { VERSION } from '#shared/platform/version.ts';
import { EXIT, Failure } from '../platform/failure.ts';
import { printFailure, printJson } from '../platform/output.ts';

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
