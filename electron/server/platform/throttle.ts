import type { FastifyInstance, FastifyRequest } from 'fastify';
import { failure } from '#shared/platform/errors.ts';
import { MINUTE_MS } from '#shared/platform/limits.ts';

export const WINDOW_MS = 15 * MINUTE_MS;

/** Returns a function that counts an attempt, and refuses one past `max` in a quarter of an hour. */
export function throttle(
  app: FastifyInstance,
  max: number,
  keyOf: (request: FastifyRequest) => string,
) {
  const count = app.createRateLimit({ timeWindow: WINDOW_MS, max, keyGenerator: keyOf });
  return async (request: FastifyRequest): Promise<void> => {
    const usage = await count(request);
    if (usage.isAllowed || !usage.isExceeded) return;
    throw tooManyAttempts(usage.ttlInSeconds);
  };
}

export function tooManyAttempts(seconds: number) {
  return failure('too_many_attempts', { minutes: Math.ceil(seconds / 60) }).retryAfter(seconds);
}

export const byAddress = ({ ip }: FastifyRequest) => ip;
