import { and, gt, ne, sql } from 'drizzle-orm';
import type { Transaction } from '#core/platform/database/connection.ts';
import { CLOCK_SLACK_MS } from '#shared/platform/limits.ts';
import { deviceGrants } from '../devices/tables.ts';
import { accountTokens, invites } from './tables.ts';

/**
 * Makes sign-ins, links, invites and device codes count their lifetimes from now. An API token
 * keeps the date that its maker chose.
 */
export function correctLifetimes(tx: Transaction, now: number): void {
  for (const [table, only] of [
    [accountTokens, ne(accountTokens.kind, 'api')],
    [invites, undefined],
    [deviceGrants, undefined],
  ] as const) {
    tx.update(table)
      .set({ createdAt: now, expiresAt: sql`${table.expiresAt} - ${table.createdAt} + ${now}` })
      .where(and(gt(table.createdAt, now + CLOCK_SLACK_MS), only))
      .run();
  }
}
