import { LRUCache } from 'lru-cache';
import type { ErrorCode } from '#shared/platform/contract-types.ts';
import { AppError } from '#shared/platform/errors/app-error.ts';
import { CALLERS_KEPT } from './attempt-store.ts';
import { tooManyAttempts, WINDOW_MS } from './throttle.ts';

/** Refuses a guesser who was wrong `max` times in a quarter of an hour. Being right costs nothing. */
export class GuessLimit {
  readonly #max: number;
  readonly #wrongCode: ErrorCode;
  readonly #failures = new LRUCache<string, { startedAt: number; count: number }>({
    max: CALLERS_KEPT,
  });
  readonly #running = new Map<string, Set<Promise<unknown>>>();

  constructor(max: number, wrongCode: ErrorCode) {
    this.#max = max;
    this.#wrongCode = wrongCode;
  }

  async run<Result>(key: string, guess: () => Result | Promise<Result>): Promise<Result> {
    // Guesses that are under way may all be wrong, so one that could pass the limit waits for them.
    for (;;) {
      const { startedAt, count } = this.#failuresOf(key);
      if (count >= this.#max) {
        throw tooManyAttempts(Math.ceil((startedAt + WINDOW_MS - Date.now()) / 1000));
      }
      const others = this.#running.get(key);
      if (!others || count + others.size < this.#max) break;
      await Promise.race(others);
    }

    const running = this.#running.get(key) ?? new Set();
    const outcome = Promise.resolve().then(guess);
    const counted: Promise<unknown> = outcome
      .catch((error: unknown) => this.#countIfWrong(key, error))
      .finally(() => {
        running.delete(counted);
        if (running.size === 0) this.#running.delete(key);
      });
    this.#running.set(key, running.add(counted));
    await counted;
    return outcome;
  }

  #countIfWrong(key: string, error: unknown): void {
    if (!(error instanceof AppError) || error.code !== this.#wrongCode) return;
    const { startedAt, count } = this.#failuresOf(key);
    this.#failures.set(key, { startedAt, count: count + 1 });
  }

  /** A window that lies in the future is over too, since the clock was set back. */
  #failuresOf(key: string) {
    const [now, window] = [Date.now(), this.#failures.get(key)];
    const isOpen = window && now >= window.startedAt && now < window.startedAt + WINDOW_MS;
    return isOpen ? window : { startedAt: now, count: 0 };
  }
}
