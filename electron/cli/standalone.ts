// The client that a registry hands out: the commands, with no server among them.
import { Failure } from './client/failure.ts';
import { run } from './run.ts';

void run((program) =>
  program
    .command('serve', { hidden: true })
    .allowUnknownOption()
    .allowExcessArguments()
    .action(() => {
      const advice =
        'Run "npm uninstall --global skilldesk-client", then install all of Skilldesk.';
      throw new Failure('usage', 'client_only', `This is only the client. ${advice}`);
    }),
);
