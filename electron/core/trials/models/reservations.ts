import { once, setMaxListeners } from 'node:events';
import { commit } from '#core/platform/commit.ts';
import { oncePerConnection } from '#core/platform/database/connection.ts';
import type { Context } from '../context.ts';
import { assertAffordable, balanceOf, charge, correctCharge } from './allowance.ts';

/** What one request would take of an allowance. */
export interface Cost {
  /** The tokens charged before the request is sent, so that it counts even if Skilldesk is killed. */
  upFront: number;
  /** With less left than this, the request is refused. */
  least: number;
  /** The tokens set aside until the request ends. */
  most: number;
}

/** The requests that are under way. It fires `release` when one ends. */
class Reservations extends EventTarget {
  readonly held = new Set<{ accountId: string; tokens: number }>();

  constructor() {
    super();
    // Each waiting request listens, and more than ten would be taken for a leak.
    setMaxListeners(0, this);
  }

  heldFor(accountId: string): number {
    const own = [...this.held].filter((one) => one.accountId === accountId);
    return own.reduce((sum, { tokens }) => sum + tokens, 0);
  }
}

const reservationsOf = oncePerConnection(() => new Reservations());

/**
 * Sets tokens aside for one of a member's requests. It runs beside their others only if the most
 * that all could cost is left, and otherwise waits for them. `costOf` is told what is left, and how
 * much of that is not set aside. The caller must `settle`, with what the request really cost.
 */
export async function reserve<Planned extends Cost>(
  context: Context,
  accountId: string,
  signal: AbortSignal,
  costOf: (tokens: { left: number; free: number }) => Planned,
): Promise<Planned & { settle: (tokens: number) => Promise<void> }> {
  const { db, clock } = context;
  const reservations = reservationsOf(db);
  signal.throwIfAborted();

  // Nothing is awaited between reading the balance and holding a part of it.
  const { left } = balanceOf(db, accountId, clock());
  const free = left - reservations.heldFor(accountId);
  const cost = costOf({ left, free });
  if (free < left && free < cost.most) {
    await once(reservations, 'release', { signal });
    return reserve(context, accountId, signal, costOf);
  }
  assertAffordable(db, accountId, clock(), cost.least);
  const hold = { accountId, tokens: cost.most };
  reservations.held.add(hold);
  const release = () => {
    reservations.held.delete(hold);
    reservations.dispatchEvent(new Event('release'));
  };

  const day = await commit(context, (tx, now) => charge(tx, accountId, now, cost.upFront)).catch(
    (error: unknown) => {
      release();
      throw error;
    },
  );
  async function settle(tokens: number): Promise<void> {
    await commit(context, (tx) =>
      correctCharge(tx, accountId, day, Math.round(tokens) - cost.upFront),
    ).finally(release);
    context.events.personal.announce({ accountId, topics: ['models'] });
  }
  return { ...cost, settle };
}
