import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { openDataFolder, type DataFolderOptions } from '#core/app/open-data-folder.ts';
import { noteAddress } from '#core/platform/data-folder/lock.ts';
import { StartError } from '#core/platform/start-error.ts';
import { newThreads } from '#core/platform/workers/threads.ts';
import type { SharingControl } from '#server/identity/sharing/control.ts';
import { SYSTEM_NETWORK, type Network } from '#server/identity/sharing/network.ts';
import { startSharing } from '#server/identity/sharing/share.ts';
import type { ProgramFiles } from '#server/platform/configuration.ts';
import { LOCAL_LISTENER, type Listener } from '#server/platform/listener.ts';
import { createLog } from '#server/platform/log.ts';
import type { SharingSettings } from '#shared/identity/sharing/routes.ts';
import { VERSION } from '#shared/platform/version.ts';
import { createApp } from './app.ts';

interface ServerOptions
  extends ProgramFiles, Pick<DataFolderOptions, 'folder' | 'holder' | 'home' | 'outgoing'> {
  /** With 0, any free port is taken. */
  port: number;
  adminToken?: string;
  /** Overrides the stored sharing settings for this run. */
  sharing?: Partial<SharingSettings>;
  network?: Network;
  /** The length of the tick by which transfers' progress is timed, which is normally a second. */
  transferTickMs?: number;
  passwordCost?: DataFolderOptions['passwordCost'];
  clock?: DataFolderOptions['clock'];
  log?: DataFolderOptions['log'];
  threads?: DataFolderOptions['threads'];
}

export type RunningServer = Awaited<ReturnType<typeof startServer>>;

const LOOPBACK = '127.0.0.1';

/** Opens a data folder and serves it. The desktop app and `skilldesk serve` both start here. */
export async function startServer(options: ServerOptions) {
  const { port, clock = Date.now, threads = newThreads(options.workerFile) } = options;
  const logFile = createLog();
  const { log = logFile.log } = options;
  const services = await openDataFolder({ ...options, clock, log, threads }).catch(
    async (error: unknown) => {
      await logFile.noteRefusal(options.folder, error);
      throw error;
    },
  );
  logFile.keepIn(options.folder);
  let app: FastifyInstance | undefined;
  let url = '';

  const appFor = (listener: Listener) =>
    // Below this level Fastify logs each request, with its address.
    createApp(services, {
      ...options,
      log: options.log ?? log.child({}, { level: 'warn' }),
      listener,
      sharing,
    });
  const sharing: SharingControl = startSharing(services, {
    network: options.network ?? SYSTEM_NETWORK,
    local: { port, url: () => url },
    overrides: options.sharing ?? {},
    createApp: appFor,
  });
  const close = async () => {
    await Promise.all([services.closeConnections(), sharing.close(), app?.close()]);
    log.info('Stopping');
    await services.close();
    await logFile.close();
  };

  try {
    app = await appFor(LOCAL_LISTENER);
    await app.ready();
    await app.listen({ host: LOOPBACK, port }).catch((error: unknown) => {
      const taken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
      throw new StartError(taken ? 'port_taken' : 'port_unusable', { port, cause: String(error) });
    });
    url = `http://${LOOPBACK}:${(app.server.address() as AddressInfo).port}`;
    noteAddress(options.folder, url);
    await sharing.refresh();
  } catch (error) {
    await close();
    throw error;
  }
  services.runner.start();
  log.info({ version: VERSION, node: process.version, platform: process.platform, url }, 'Started');
  /** Resolves to where the present data will be kept, once the caller should close this and start again. */
  const restored = new Promise<string>((resolve) => services.events.restores.subscribe(resolve));
  return { url, services, sharing, restored, close };
}
