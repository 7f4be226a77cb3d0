import type { FSWatcher } from 'chokidar';
import type { Logger } from 'pino';
import { coalesce } from '#core/platform/events/coalesce.ts';
import { WATCH_MS } from '#shared/delivery/computer/watching.ts';
import { ignoredOutside, topsOf, type Watched } from './watched.ts';

/** A burst of changes within this time, as a checkout makes, is announced once. */
const SETTLE_MS = 300;

/** Tells of changes in the folders that the last scan read, until nobody has scanned for a while. */
export class FolderWatcher {
  readonly #log: Logger;
  readonly #tell: () => void;
  #current?: { key: string; watcher: Promise<FSWatcher> };
  #expiry?: NodeJS.Timeout;

  constructor(log: Logger, onChange: () => void) {
    this.#log = log;
    this.#tell = coalesce(SETTLE_MS, onChange);
  }

  async follow(watched: Watched): Promise<void> {
    const tops = topsOf(watched);
    const key = JSON.stringify([tops, watched]);
    const stopping = this.#current?.key === key ? undefined : this.stop();
    this.#current ??= { key, watcher: this.#start(tops, watched) };
    clearTimeout(this.#expiry);
    this.#expiry = setTimeout(() => void this.stop(), WATCH_MS).unref();
    await Promise.all([stopping, this.#current.watcher]);
  }

  async stop(): Promise<void> {
    const watcher = this.#current?.watcher;
    this.#current = undefined;
    clearTimeout(this.#expiry);
    await (await watcher)?.close();
  }

  async #start(tops: string[], watched: Watched): Promise<FSWatcher> {
    const { watch } = await import('chokidar');
    const watcher = watch(tops, {
      ignored: ignoredOutside(watched),
      ignoreInitial: true,
      ignorePermissionErrors: true,
      followSymlinks: false,
      persistent: false,
      // The recursive backend would hear of everything in the home folder.
      backend: 'native',
    });
    let hasFailed = false;
    watcher.on('error', (error) => {
      // At the system's limit on watches, every further folder fails.
      if (!hasFailed) this.#log.warn({ err: error }, 'A folder of skills cannot be watched');
      hasFailed = true;
    });
    // What changed between the scan and now was missed, so being ready counts as a change.
    return watcher.on('ready', this.#tell).on('all', this.#tell);
  }
}
