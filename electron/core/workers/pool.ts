import { pathToFileURL } from 'node:url';
import pLimit from 'p-limit';
import type { Logger } from 'pino';
import { Piscina } from 'piscina';
import { AppError, failure } from '#shared/errors/app-error.ts';
import { MINUTE_MS } from '#shared/limits.ts';
import type { Outcome, TaskInput, TaskName, TaskOutput } from './tasks.ts';

/** Many times what the largest package that the limits allow takes on a slow machine. */
const DEADLINE_MS = 2 * MINUTE_MS;
/** Starting a thread takes a few hundred milliseconds; an idle one holds tens of megabytes. */
const IDLE_MS = 10 * MINUTE_MS;

/** Threads for the work that would stall the main one. They start when first needed. */
export class Workers {
  /** For tasks that only read the database. */
  readonly readers: Lane;
  /** For tasks that write blobs: one at a time. */
  readonly writer: Lane;

  constructor(workerFile: string, databaseFile: string, log: Logger) {
    this.readers = new Lane(workerFile, databaseFile, log, 2);
    this.writer = new Lane(workerFile, databaseFile, log, 1, 'checkpoint');
  }

  async close(): Promise<void> {
    await Promise.all([this.readers.close(), this.writer.close()]);
  }
}

class Lane {
  readonly #pool: Piscina<unknown, Outcome>;
  /** Tasks queue here and not in the pool, so that waiting does not count against the deadline. */
  readonly #turns;
  readonly #log: Logger;
  /** Runs whenever the queue empties, when no caller has to wait for it. */
  readonly #chore?: 'checkpoint';
  #isClosing = false;

  constructor(
    workerFile: string,
    databaseFile: string,
    log: Logger,
    threads: number,
    chore?: 'checkpoint',
  ) {
    this.#log = log;
    this.#chore = chore;
    this.#turns = pLimit(threads);
    this.#pool = new Piscina({
      filename: pathToFileURL(workerFile).href,
      workerData: databaseFile,
      minThreads: 0,
      maxThreads: threads,
      idleTimeout: IDLE_MS,
      recordTiming: false,
    });
    this.#pool.on('error', (error: unknown) => {
      log.error(error, 'A worker failed');
    });
  }

  /** Buffers in `transferList` move to the worker without a copy, and are empty here afterwards. */
  run<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    transferList: ArrayBuffer[] = [],
  ): Promise<TaskOutput<Name>> {
    return this.#turns(async () => {
      const signal = AbortSignal.timeout(DEADLINE_MS);
      const outcome = await this.#pool
        .run({ name, input }, { signal, transferList })
        .catch((error: unknown) => {
          throw signal.aborted
            ? failure('deadline_exceeded', { seconds: DEADLINE_MS / 1000 })
            : error;
        });
      if ('code' in outcome) throw new AppError(outcome.code, outcome.details);
      return outcome.value as TaskOutput<Name>;
    }).finally(() => {
      if (name !== this.#chore) setImmediate(() => this.#doChore());
    });
  }

  #doChore(): void {
    if (!this.#chore || this.#isClosing || this.#turns.activeCount > 0) return;
    this.run(this.#chore, undefined).catch((error: unknown) => {
      this.#log.error(error, 'A worker’s chore failed');
    });
  }

  /** Lets running tasks finish. */
  close(): Promise<void> {
    this.#isClosing = true;
    return this.#pool.close();
  }
}
