import type { AddressInfo } from 'node:net';
import { destination, pino } from 'pino';
import { openDataFolder, type DataFolderOptions } from '#core/data-folder/open.ts';
import { StartError } from '#core/start-error.ts';
import { createApp } from './app.ts';
import type { ProgramFiles } from './configuration.ts';

interface ServerOptions extends ProgramFiles, Pick<DataFolderOptions, 'folder' | 'holder'> {
  /** 0 takes any free one. */
  port: number;
  adminToken?: string;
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
  const app = await createApp(services, { ...options, log }).catch(async (error: unknown) => {
    await services.close();
    throw error;
  });
  const close = async () => {
    await app.close();
    await services.close();
  };

  try {
    await app.ready();
    await app.listen({ host: LOOPBACK, port }).catch((error: unknown) => {
      const taken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
      throw new StartError(taken ? 'port_taken' : 'port_unusable', { port, cause: String(error) });
    });
  } catch (error) {
    await close();
    throw error;
  }
  const url = `http://${LOOPBACK}:${(app.server.address() as AddressInfo).port}`;
  return { url, services, close };
}
