import { Option, type Command } from 'commander';
import { addAddCommand } from '../registry/add.ts';
import { dataOption } from './data-option.ts';

/** The `add` of a full install, which can also act as the owner of the Skilldesk on this computer. */
export function addFullAddCommand(program: Command): void {
  // The actions are loaded late, so that no other command waits for SQLite.
  addAddCommand(program, async (folder) =>
    (await import('./data-actions.ts')).signInAsOwner(folder),
  )
    .addOption(
      new Option('--owner', 'act as the owner of the Skilldesk that runs here').conflicts('server'),
    )
    .addOption(dataOption().conflicts('server'));
}
