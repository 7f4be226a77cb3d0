import type { Command } from 'commander';
import { signInRoutes } from '#shared/accounts/sign-in-routes.ts';
import { serverOf } from './client/address.ts';
import { call } from './client/call.ts';
import { changeCredentials, forgetServer, readCredentials } from './client/credentials.ts';
import { Failure } from './client/failure.ts';
import { print } from './client/output.ts';
import { chooseServer, confirmationOf, hasIssued, keyFromEnvironment } from './client/remote.ts';

export function addServerCommand(program: Command): void {
  const server = program
    .command('server')
    .description('Show or change the address of the registry');
  server
    .command('show', { isDefault: true })
    .description('Print the address that commands run here would use')
    .action(() => print(chooseServer(undefined).server));
  server
    .command('set')
    .description('Follow the registry to a new address, once it has proved to be the same one')
    .argument('<url>')
    .action(set);
}

async function set(url: string): Promise<void> {
  const server = serverOf(url);
  await call({ server }, signInRoutes.options);
  const stored = Object.entries(readCredentials().servers);
  const fromEnvironment = [keyFromEnvironment(), keyFromEnvironment('installToken')].flatMap(
    (key) => key ?? [],
  );

  const proved: typeof stored = [];
  for (const entry of stored) if (await hasIssued(server, entry[1].key)) proved.push(entry);
  const confirmed: string[] = [];
  for (const key of fromEnvironment) {
    if (await hasIssued(server, key)) confirmed.push(confirmationOf(server, key));
  }
  const hasKeys = stored.length + fromEnvironment.length > 0;
  if (hasKeys && proved.length + confirmed.length === 0) {
    const advice = `If it is another registry, or your key was revoked, run "skilldesk login ${server}".`;
    throw new Failure(
      'server',
      'key_not_known',
      `${server} is not the registry that issued your key, so nothing was sent or changed. ${advice}`,
    );
  }

  changeCredentials((credentials) => {
    const { moved, servers } = credentials;
    for (const [former, entry] of proved) {
      forgetServer(credentials, former);
      servers[server] = entry;
      for (const older of [
        former,
        ...Object.keys(moved).filter((from) => moved[from] === former),
      ]) {
        moved[older] = server;
      }
    }
    Reflect.deleteProperty(moved, server);
    credentials.confirmed = [...new Set([...credentials.confirmed, ...confirmed])];
    credentials.default = server;
  });
  print(
    hasKeys
      ? `Now using ${server}, which proved that it issued your key.`
      : `Now using ${server}. Next: skilldesk login`,
  );
}
