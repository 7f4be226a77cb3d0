import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { destination, pino } from 'pino';
import { openDataFolder, type DataFolderOptions } from '#core/data-folder/open.ts';
import { StartError } from '#core/start-error.ts';
import type { SharingSettings } from '#shared/sharing/routes.ts';
import { createApp } from './app.ts';
import type { ProgramFiles } from './configuration.ts';
import { LOCAL_LISTENER, type Listener } from './listener.ts';
import type { SharingControl } from './sharing/control.ts';
import { SYSTEM_NETWORK, type Network } from './sharing/network.ts';
import { share } from './sharing/share.ts';

interface ServerOptions
  extends ProgramFiles, Pick<DataFolderOptions, 'folder' | 'holder' | 'home'> {
  /** 0 takes any free one. */
  port: number;
  adminToken?: string;
  /** Stands over the stored settings for this run. */
  sharing?: Partial<SharingSettings>;
  network?: Network;
  clock?: DataFolderOptions['clock'];
  log?: DataFolderOptions['log'];
}

export type RunningServer = Awaited<ReturnType<typeof startServer>>;

const LOOPBACK = '127.0.0.1';
const STDERR = 2;

/** Opens a data folder and serves it. The desktop app and `skilldesk serve` both start here. */
export async function startServer(options: ServerOptions) {
  const { port, clock = Date.now, log = pino({ level: 'warn' }, destination(STDERR)) } = options;
  const services = await openDataFolder({ ...options, clock, log });
  let app: FastifyInstance | undefined;
  let url = '';

  const appFor = (listener: Listener) =>
    createApp(services, { ...options, log, listener, sharing });
  const sharing: SharingControl = share(services, {
    network: options.network ?? SYSTEM_NETWORK,
    local: { port, url: () => url },
    overrides: options.sharing ?? {},
    createApp: appFor,
  });
  const close = async () => {
    await Promise.all([services.hangUp(), sharing.close(), app?.close()]);
    await services.close();
  };

  try {
    app = await appFor(LOCAL_LISTENER);
    await app.ready();
    await app.listen({ host: LOOPBACK, port }).catch((error: unknown) => {
      const taken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
      throw new StartError(taken ? 'port_taken' : 'port_unusable', { port, cause: String(error) });
    });
    url = `http://${LOOPBACK}:${(app.server.address() as AddressInfo).port}`;
    await sharing.refresh();
  } catch (error) {
    await close();
    throw error;
  }
  services.runner.start();
  return { url, services, sharing, close };
}
