import { fault } from '#shared/mcp/servers/problems.ts';

/** Runs work under a signal that fires with a `timeout` Fault, or with the reason of another signal. */
export async function withTimeout<Result>(
  ms: number,
  others: AbortSignal[],
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(fault('timeout', { seconds: ms / 1000 })), ms);
  try {
    return await untilAborted([timeout.signal, ...others], work);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Gives up as soon as a signal fires, whether or not the work heeds it. The work's own signal stays
 * quiet once it has ended, since a client would tell the server to cancel a finished request.
 */
export async function untilAborted<Result>(
  signals: AbortSignal[],
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const [own, ended] = [new AbortController(), new AbortController()];
  for (const signal of signals) signal.throwIfAborted();
  const stopped = new Promise<never>((_resolve, reject) => {
    for (const signal of signals) {
      const stop = () => {
        reject(signal.reason as Error);
        own.abort(signal.reason);
      };
      signal.addEventListener('abort', stop, { signal: ended.signal });
    }
  });
  try {
    return await Promise.race([stopped, work(own.signal)]);
  } finally {
    ended.abort();
  }
}
