import { and, eq, inArray, sql } from 'drizzle-orm';
import { USAGE_DAYS, type Usage, type UsageQuery } from '#shared/models/usage.ts';
import { requireManageable } from '../accounts/queries.ts';
import { accounts } from '../accounts/tables.ts';
import { recordAudit, type Acting } from '../audit/record.ts';
import { commit, type Context } from '../context.ts';
import type { Database } from '../database/connection.ts';
import { pageOfRows } from '../database/paging.ts';
import { balanceOf, dayOf, hasAllowance, midnight, ownAllowanceOf } from './allowance.ts';
import { allowances, usage } from './tables.ts';

const recentDays = (now: number) =>
  Array.from({ length: USAGE_DAYS }, (_, index) => dayOf(now, index + 1 - USAGE_DAYS));

export function listUsage({ db, clock }: Context, query: UsageQuery) {
  const now = clock();
  const recentTokens = db
    .select({ tokens: sql`total(${usage.tokens})` })
    .from(usage)
    .where(and(inArray(usage.day, recentDays(now)), eq(usage.accountId, accounts.id)));
  const by = query.sort_by === 'name' ? accounts.nameKey : sql`(${recentTokens})`;
  return pageOfRows(
    db,
    accounts,
    { where: eq(accounts.role, 'user'), by, query },
    ({ id, name }) => ({
      ...usageOf(db, id, now),
      id,
      name,
      hasOwnAllowance: ownAllowanceOf(db, id) !== undefined,
    }),
  );
}

export function ownUsage({ db, clock }: Context, { id }: Acting): Usage {
  const own = usageOf(db, id, clock());
  return hasAllowance(db, id) ? own : { ...own, dailyTokens: null };
}

export function setAllowance(
  context: Context,
  actor: Acting,
  accountId: string,
  dailyTokens: number | null,
) {
  return commit(context, ['usage', 'models', 'audit'], (db, now) => {
    const account = requireManageable(db, actor, accountId);
    if ((ownAllowanceOf(db, accountId) ?? null) === dailyTokens) return;
    db.delete(allowances).where(eq(allowances.accountId, accountId)).run();
    if (dailyTokens !== null) db.insert(allowances).values({ accountId, dailyTokens }).run();
    recordAudit(db, actor, now, 'account.update', account, { dailyTokens });
  });
}

function usageOf(db: Database, accountId: string, now: number) {
  const days = recentDays(now);
  const rows = db
    .select()
    .from(usage)
    .where(and(inArray(usage.day, days), eq(usage.accountId, accountId)))
    .all();
  return {
    ...balanceOf(db, accountId, now),
    renewsAt: midnight(now, 1).getTime(),
    days: days.map((day) => ({ day, tokens: rows.find((row) => row.day === day)?.tokens ?? 0 })),
  };
}
