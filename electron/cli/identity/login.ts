import { hostname } from 'node:os';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Command } from 'commander';
import { git } from '#core/platform/git.ts';
import { DEVICE_GRANT, deviceRoutes } from '#shared/identity/devices/routes.ts';
import { nameSchema } from '#shared/platform/api/fields.ts';
import { helpPageOf } from '#shared/platform/fingerprint.ts';
import { Failure, isFailure } from '../platform/failure.ts';
import { color, plain, print, say } from '../platform/output.ts';
import { fingerprintOption } from './connection/address.ts';
import { call, type Remote } from './connection/call.ts';
import {
  changeCredentials,
  credentialsFile,
  readCredentials,
  useServer,
} from './connection/credentials.ts';
import { checkedKey, chooseServer, serverIssuedKey } from './connection/remote.ts';

/** RFC 8628 §3.5 adds this many seconds to the interval after each `slow_down`. */
const SLOW_DOWN_SECONDS = 5;

export function addLoginCommand(program: Command): void {
  program
    .command('login')
    .description(
      'Get a publish key and an install token for this machine, by a code that is confirmed in Skilldesk',
    )
    .argument('[url]', 'the registry, or an invite to it')
    .addOption(fingerprintOption())
    .option('--with-key', 'store a key that an admin gave you, read from standard input')
    .action(login);
}

async function login(
  url: string | undefined,
  flags: { withKey?: boolean; fingerprint?: string },
): Promise<void> {
  const remote = chooseServer(url, undefined, flags.fingerprint);
  const { server } = remote;
  const before = readCredentials().servers;
  const given = flags.withKey ? { key: await readKey(remote) } : await askForKey(remote);
  const { key } = given;
  const { name } = await call({ ...remote, key }, deviceRoutes.ownKey);
  changeCredentials((credentials) => {
    credentials.servers[server] = given;
    useServer(credentials, remote);
  });
  print(
    `${color.green('✓')} Signed in to ${server} as ${color.bold(plain(name))}. The key is in ${credentialsFile()}.`,
  );
  const after = Object.values(readCredentials().servers).map((entry) => entry.key);
  if (Object.values(before).some((entry) => !after.includes(entry.key))) {
    say('It replaces an earlier key, which stays valid until it is deleted in Skilldesk.');
  }
  if (process.env.AGENT_SKILLS_TOKEN) {
    say('AGENT_SKILLS_TOKEN is set, and is used instead until you unset it.');
  }
}

async function readKey(remote: Remote): Promise<string> {
  if (process.stdin.isTTY) say('Paste the key, then press Enter and Ctrl+D.');
  const key = checkedKey((await text(process.stdin)).trim(), 'Standard input');
  if (await serverIssuedKey(remote, key)) return key;
  throw new Failure(
    'server',
    'key_not_known',
    `${remote.server} did not issue that key, so it was not sent.`,
  );
}

async function askForKey(remote: Remote) {
  const person = git('.', 'config', 'user.name') || process.env.USER || process.env.USERNAME;
  const body = {
    machine: nameSchema.safeParse(hostname().replace(/\..*/, '')).data,
    person: nameSchema.safeParse(person).data,
  };
  const grant = await call(remote, deviceRoutes.start, { body });
  print(`Your code is ${color.bold(plain(grant.user_code))}`);
  print(`Confirm it at ${color.cyan(plain(grant.verification_uri_complete))}`);
  print('or give it to an admin, who enters it under Sources.');
  if (remote.fingerprint) {
    say(`If your browser warns about the certificate, see ${helpPageOf(remote.server)}`);
  }

  const deadline = Date.now() + grant.expires_in * 1000;
  for (let seconds = grant.interval; Date.now() < deadline;) {
    await sleep(seconds * 1000);
    try {
      const asking = { grant_type: DEVICE_GRANT, device_code: grant.device_code };
      const answer = await call(remote, deviceRoutes.poll, { body: asking, once: true });
      return { key: answer.access_token, installToken: answer.install_token };
    } catch (error) {
      if (isFailure(error, 'expired_token')) break;
      if (isFailure(error, 'access_denied')) {
        throw new Failure('invalid', error.code, error.message);
      }
      if (isFailure(error, 'slow_down')) seconds += SLOW_DOWN_SECONDS;
      else if (!isFailure(error, 'authorization_pending', 'unreachable')) throw error;
    }
  }
  throw new Failure(
    'noVerdict',
    'expired_token',
    'The code expired before anyone confirmed it. Run the command again.',
  );
}
