import type { FastifyInstance } from 'fastify';

/**
 * A slice is short enough to leave room for one slow request within a stall that a person would not
 * notice.
 */
const SLICE_MS = 5;

/**
 * Node starts on every request that has arrived before it does anything else, so a burst of quick
 * ones would hold up the window as one slow one does. Past a few milliseconds, the rest wait for
 * the next slice.
 */
export function scheduleRequests(app: FastifyInstance): void {
  const waiting: (() => void)[] = [];
  let startedAt: number | undefined;

  function beginSlice() {
    startedAt = performance.now();
    setImmediate(() => {
      startedAt = undefined;
      const next = waiting.shift();
      if (next) beginSlice();
      next?.();
    });
    return startedAt;
  }

  app.addHook('onRequest', (_request, _reply, done) => {
    const hasTime = performance.now() - (startedAt ?? beginSlice()) < SLICE_MS;
    if (hasTime && waiting.length === 0) done();
    else waiting.push(done);
  });
}
