import { InvalidArgumentError, type Command } from 'commander';
import { StartError } from '#core/start-error.ts';
import { builtFiles, dataFolderFrom, portFrom, readAdminToken } from '#server/configuration.ts';
import { DEFAULT_PORT } from '#shared/app/defaults.ts';

interface Flags {
  data?: string;
  port?: string;
}

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('Serve the registry and its interface, without a window')
    .option(
      '--data <folder>',
      'the data folder (default: $SKILLDESK_DATA, else the desktop app’s)',
      parseFolder,
    )
    .option(
      '--port <number>',
      `the port, or 0 for any (default: $SKILLDESK_PORT, else ${DEFAULT_PORT})`,
    )
    .action(async (flags: Flags) => {
      try {
        await serve(flags);
      } catch (error) {
        if (!(error instanceof StartError)) throw error;
        console.error(`skilldesk: ${error.message}`);
        process.exitCode = error.code === 'port_invalid' ? 2 : 1;
      }
    });
}

/** `--data "$UNSET"` would otherwise put the database in the current folder. */
function parseFolder(folder: string): string {
  if (folder.trim() === '') throw new InvalidArgumentError('It must name a folder.');
  return folder;
}

async function serve(flags: Flags): Promise<void> {
  const folder = dataFolderFrom(flags.data);
  const settings = { folder, port: portFrom(flags.port), adminToken: readAdminToken() };
  // Loaded here, so that `--help` does not wait for SQLite and Fastify.
  const { startServer } = await import('#server/start.ts');
  const server = await startServer({ ...settings, ...builtFiles(), holder: 'skilldesk serve' });

  // A signal may come twice, from the terminal and from a parent that passes it on.
  const stopRequested = new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
  });
  const code = await server.services.accounts.createOwnerLink();
  console.log(`Skilldesk is serving ${folder} at ${server.url}`);
  console.log(
    `Sign in with this link, which works once:\n\n  ${server.url}/#/sign-in?code=${code}\n`,
  );

  await stopRequested;
  await server.close();
}
