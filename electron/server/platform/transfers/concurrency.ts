import type { FastifyRequest } from 'fastify';
import pLimit, { type LimitFunction } from 'p-limit';

/**
 * How many requests may run at once: for one credential, for all of one account's, and for
 * everyone.
 */
export interface ConcurrencyLimits {
  credential: number;
  account: number;
  all: number;
}

/** Returns the credential that a request came with, and the account that could make more of them. */
export function holdersOf({ caller, ip }: FastifyRequest) {
  if (!caller) return { credential: ip, account: ip };
  if (caller.kind === 'account') return { credential: caller.id, account: caller.id };
  const { accountId } = caller.kind === 'key' ? caller.key : caller.installer;
  return { credential: caller.id, account: accountId ?? caller.id };
}

/**
 * Limits how many requests run at once. A caller's excess waits in a queue of its own, so it never
 * stands ahead of anyone else.
 */
export function limitConcurrency(shares: ConcurrencyLimits) {
  const queues = new Map<string, { limit: LimitFunction; users: number }>();

  function namesOf(request: FastifyRequest) {
    const { credential, account } = holdersOf(request);
    return [`credential ${credential}`, `account ${account}`, 'all'] as const;
  }

  async function inQueue<Result>(name: string, size: number, work: () => Promise<Result>) {
    const queue = queues.get(name) ?? { limit: pLimit(size), users: 0 };
    queues.set(name, queue);
    queue.users += 1;
    try {
      return await queue.limit(work);
    } finally {
      if (--queue.users === 0) queues.delete(name);
    }
  }

  /** Runs work once it is within its caller's share. */
  function run<Result>(request: FastifyRequest, work: () => Promise<Result>) {
    const [credential, account, all] = namesOf(request);
    return inQueue(credential, shares.credential, () =>
      inQueue(account, shares.account, () => inQueue(all, shares.all, work)),
    );
  }

  /** Whether another request waits for the place that this one has. */
  function isAwaited(request: FastifyRequest): boolean {
    return namesOf(request).some((name) => Boolean(queues.get(name)?.limit.pendingCount));
  }

  return { run, isAwaited };
}
