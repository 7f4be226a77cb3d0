// The commands that work on a data folder itself, and on no server.
import type { Command } from 'commander';
import { asFailure } from '#core/platform/database/storage-failure.ts';
import { explainFileError } from '#core/platform/disk/file-errors.ts';
import { StartError } from '#core/platform/start-error.ts';
import { Failure } from '../platform/failure.ts';
import type * as Actions from './data-actions.ts';
import { dataOption } from './data-option.ts';

const JSON_FLAG = ['--json', 'print the result as JSON'] as const;

export function addDataCommands(program: Command): void {
  const add = (name: keyof typeof Actions.ACTIONS, description: string) =>
    program
      .command(name)
      .description(description)
      .addOption(dataOption())
      .option(...JSON_FLAG)
      .action(async function () {
        // The actions are loaded here, so that no other command waits for SQLite.
        const { ACTIONS } = await import('./data-actions.ts');
        try {
          ACTIONS[name](this.args[0], this.opts<Actions.Flags>());
        } catch (error) {
          if (error instanceof StartError) throw new Failure('invalid', error.code, error.message);
          const known = asFailure(error);
          // A full disk keeps the code that the server gives it.
          throw (known?.code === 'disk_full' ? known : (explainFileError(error) ?? known)) ?? error;
        }
      });

  add('backup', 'Copy all data to one checked file, even while Skilldesk runs').argument(
    '[target]',
    'a new file, or a folder for one (default: the backup folder)',
  );
  add('restore', 'Replace the data with a backup, and keep what it replaces')
    .argument('<file>')
    .option('--exact', 'carry no revocations over, and leave an older format as it is');
  add('verify', 'Check the database, the hash of every file, and every manifest').argument(
    '[file]',
    'a backup to check, in place of the data folder',
  );
  add('export', 'Write all skills and prompts as plain files')
    .argument('<folder>', 'the export becomes a new folder in it')
    .option('--history', 'write every version too');
  add('owner-link', 'Print a link that signs a browser in as the owner, while Skilldesk runs');
}
