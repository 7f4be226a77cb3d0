import { Option, type Command } from 'commander';
import { asStartError, StartError } from '#core/platform/start-error.ts';
import type { RunningServer } from '#server/app/start.ts';
import {
  builtFiles,
  dataFolderFrom,
  portFrom,
  readAdminToken,
} from '#server/platform/configuration.ts';
import { ownerLinkOf } from '#shared/identity/accounts/owner-link.ts';
import { sharingSettingsSchema, type SharingSettings } from '#shared/identity/sharing/routes.ts';
import { describeCarryOver } from '#shared/platform/backups/carried.ts';
import { DEFAULT_PORT } from '#shared/platform/defaults.ts';
import { describeProblems, problemsOf } from '#shared/platform/errors/field-problems.ts';
import { helpPageOf } from '#shared/platform/fingerprint.ts';
import { Failure } from '../platform/failure.ts';
import { plain } from '../platform/output.ts';
import { dataOption } from './data-option.ts';

interface Flags {
  data?: string;
  port?: string;
  lan?: boolean;
  lanInterface?: string;
  lanPort?: string;
  hostName?: string;
  publicUrl?: string;
  trustProxy?: string[];
  tlsCert?: string;
  tlsKey?: string;
  plainHttp?: boolean;
}

const NEW_FINGERPRINT = {
  first:
    'Sharing is encrypted now. Teammates who joined earlier must run the line under Settings › My access again, and CI needs the https address and AGENT_SKILLS_FINGERPRINT.',
  key_lost:
    'The fingerprint is new, because secret.key is missing or is not the one that this data was stored with. Put that file back and start again, or give teammates and CI the new fingerprint.',
};

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('Serve the registry and its interface, without a window')
    .addOption(dataOption())
    .option(
      '--port <number>',
      `the port, or 0 for any (default: $SKILLDESK_PORT, else ${DEFAULT_PORT})`,
    )
    .option('--lan', 'share on this network too, with the stored settings and these flags')
    .addOption(forLan('--lan-interface <name>', 'the one interface to share on (default: all)'))
    .addOption(forLan('--lan-port <number>', 'the shared port (default: the one after --port)'))
    .addOption(forLan('--host-name <name>', 'the name by which teammates reach this machine'))
    .addOption(forLan('--public-url <url>', 'the address of a proxy in front'))
    .addOption(forLan('--trust-proxy <address...>', 'proxies whose X-Forwarded-For is believed'))
    .addOption(forLan('--tls-cert <file>', 'a certificate chain, in PEM'))
    .addOption(forLan('--tls-key <file>', 'its private key'))
    .addOption(forLan('--plain-http', 'do not encrypt, on a network that is encrypted already'))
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

function forLan(flags: string, description: string): Option {
  return new Option(flags, description).implies({ lan: true });
}

function sharingFrom(flags: Flags): Partial<SharingSettings> {
  const given = {
    enabled: flags.lan,
    interface: flags.lanInterface,
    port: flags.lanPort === undefined ? undefined : portFrom(flags.lanPort),
    hostName: flags.hostName,
    publicUrl: flags.publicUrl,
    trustedProxies: flags.trustProxy,
    certificateFile: flags.tlsCert,
    keyFile: flags.tlsKey,
    plainHttp: flags.plainHttp,
  };
  const defined = Object.entries(given).filter(([, value]) => value !== undefined);
  const { data, error } = sharingSettingsSchema.partial().safeParse(Object.fromEntries(defined));
  if (data) return data;
  throw new Failure('usage', 'invalid_request', describeProblems(problemsOf(error)));
}

async function serve(flags: Flags): Promise<void> {
  const settings = {
    ...builtFiles(),
    folder: dataFolderFrom(flags.data),
    holder: 'skilldesk serve',
    port: portFrom(flags.port),
    adminToken: readAdminToken(),
    sharing: sharingFrom(flags),
  };
  // The server is loaded here, so that `--help` does not wait for SQLite and Fastify.
  const { startServer } = await import('#server/app/start.ts');
  // A signal may come twice, from the terminal and from a parent that passes it on.
  const stopRequested = new Promise<undefined>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
      process.on(signal, () => resolve(undefined));
    }
  });

  for (let isRestored = false; ; isRestored = true) {
    const server = await startServer(settings);
    const keptAt = await announce(server, settings.folder, flags)
      .then(() => (isRestored ? announceCarryOver(server) : undefined))
      .then(() => Promise.race([stopRequested, server.restored]))
      .finally(server.close);
    if (keptAt === undefined) return;
    console.log(`Restoring a backup. The data that it replaces is kept in ${keptAt}`);
    settings.port = Number(new URL(server.url).port || 80);
  }
}

async function announceCarryOver({ services }: RunningServer): Promise<void> {
  const { lastRestore } = await services.backups.get();
  for (const line of lastRestore ? describeCarryOver(lastRestore) : []) console.log(plain(line));
}

async function announce(server: RunningServer, folder: string, flags: Flags): Promise<void> {
  const { url: sharedUrl, error } = server.sharing.describe();
  if (error && flags.lan) throw new StartError('sharing_failed', { cause: error.message });
  const code = await server.services.signIn.createOwnerLink().catch((thrown: unknown) => {
    throw asStartError(thrown, folder);
  });
  console.log(`Skilldesk is serving ${folder} at ${server.url}`);
  if (error) console.error(`skilldesk: Sharing is on, but not working. ${error.message}`);
  if (sharedUrl) await announceSharing(server, sharedUrl);
  console.log(
    `Sign in as the owner, on this machine, with this link. It works once:\n\n  ${ownerLinkOf(server.url, code)}\n`,
  );
  console.log('For another, run "skilldesk owner-link" with the same data folder.');
}

async function announceSharing({ services, sharing }: RunningServer, url: string): Promise<void> {
  const { fingerprint, fingerprintIsNew } = sharing.describe();
  console.log(`It is shared at ${url}`);
  if (fingerprint) {
    console.log(`Its fingerprint is ${fingerprint}`);
    console.log(`A browser warns until it trusts the certificate. See ${helpPageOf(url)}`);
  }
  if (fingerprintIsNew) console.error(`skilldesk: ${NEW_FINGERPRINT[fingerprintIsNew]}`);
  if (url.startsWith('http:')) {
    console.log(
      'That is plain http: whoever can watch the network can read and change passwords, keys and skills.',
    );
  }
  const invite = await services.invites.inviteFirstAdmin();
  if (invite) {
    console.log(`Become its first admin, from any machine, with this invite:\n\n  ${invite.url}\n`);
  }
}
