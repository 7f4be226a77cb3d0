import { setMaxListeners } from 'node:events';
import { failure } from '#shared/platform/errors.ts';

/** Lets the work on one source, or on one cached repository, take turns, and ends it at a stop. */
export class Syncs {
  readonly #last = new Map<string, Promise<unknown>>();
  readonly #closing = new AbortController();

  constructor() {
    setMaxListeners(0, this.#closing.signal);
  }

  /** Fires when Skilldesk stops. */
  get signal(): AbortSignal {
    return this.#closing.signal;
  }

  /** Runs `work` once all earlier work with this key has ended. */
  inTurn<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const result = (this.#last.get(key) ?? Promise.resolve()).then(work);
    const ended: Promise<unknown> = result
      .catch(() => undefined)
      .then(() => this.#last.get(key) === ended && this.#last.delete(key));
    this.#last.set(key, ended);
    return result;
  }

  isBusy(key: string): boolean {
    return this.#last.has(key);
  }

  async close(): Promise<void> {
    this.#closing.abort(failure('busy'));
    await Promise.all(this.#last.values());
  }
}
