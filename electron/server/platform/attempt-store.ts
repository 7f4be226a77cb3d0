import type { FastifyRateLimitStore } from '@fastify/rate-limit';
import { LRUCache } from 'lru-cache';

export const CALLERS_KEPT = 5000;

type Answer = (error: Error | null, usage: { current: number; ttl: number }) => void;

/** Counts attempts for the rate limits. The plugin's own store keeps a caller out for as long as the clock was set back. */
export class AttemptStore implements FastifyRateLimitStore {
  readonly #windows = new LRUCache<string, { startedAt: number; count: number }>({
    max: CALLERS_KEPT,
  });

  incr(key: string, answer: Answer, windowMs: number): void {
    const now = Date.now();
    let window = this.#windows.get(key);
    if (!window || now < window.startedAt || now >= window.startedAt + windowMs) {
      window = { startedAt: now, count: 0 };
      this.#windows.set(key, window);
    }
    answer(null, { current: ++window.count, ttl: window.startedAt + windowMs - now });
  }

  child(): AttemptStore {
    return new AttemptStore();
  }
}
