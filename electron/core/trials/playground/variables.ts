import { and, eq, inArray, isNull, or } from 'drizzle-orm';
import type { Acting } from '#core/platform/audit/record.ts';
import { commitFor } from '#core/platform/commit.ts';
import type { Database, Transaction } from '#core/platform/database/connection.ts';
import { shortId } from '#core/platform/database/ids.ts';
import { countRows, pageOfRows } from '#core/platform/database/paging.ts';
import { fillPrompt, lengthWhenFilled, variablesOf } from '#shared/personal/prompts/variables.ts';
import { failure } from '#shared/trials/errors.ts';
import { PLAYGROUND_LIMITS } from '#shared/trials/playground/limits.ts';
import type { VariableQuery, VariableSetting } from '#shared/trials/playground/variable-routes.ts';
import type { Context } from '../context.ts';
import {
  lastOfBranch,
  requireConversation,
  requireReply,
  requireTurn,
  turnsOf,
} from './queries.ts';
import { variables, type TurnRow } from './tables.ts';

export const variableOperations = { list, set, remove };

const GLOBAL = '';

const inScope = (accountId: string, ...scopeIds: string[]) =>
  and(eq(variables.accountId, accountId), inArray(variables.scopeId, scopeIds));

/** Fills texts for one reply, each variable from the narrowest scope that has it, and notes which. */
export function fillerFor(db: Database, accountId: string, turn: TurnRow, replyId: string) {
  const widestFirst = [GLOBAL, turn.conversationId, turn.branchId, turn.id, replyId];
  const rows = db
    .select()
    .from(variables)
    .where(inScope(accountId, ...widestFirst))
    .all()
    .sort((a, b) => widestFirst.indexOf(a.scopeId) - widestFirst.indexOf(b.scopeId));
  const values = new Map(rows.map(({ key, value }) => [key, value]));
  const named = new Set<string>();

  function fill(text: string): string {
    const limit = PLAYGROUND_LIMITS.textLength;
    if (lengthWhenFilled(text, values) > limit) throw failure('filled_too_long', { limit });
    for (const key of variablesOf(text)) named.add(key);
    return fillPrompt(text, values);
  }
  const used = () =>
    [...named].map((key) => {
      const { scope = null, value = null } = rows.findLast((row) => row.key === key) ?? {};
      return { key, scope, value };
    });
  return { fill, used };
}

/** A new branch, edit or version of a reply starts with the variables of the one that it came from. */
export function copyVariables(
  tx: Transaction,
  accountId: string,
  from: string,
  scopeId: string,
): void {
  for (const row of tx.select().from(variables).where(inScope(accountId, from)).all()) {
    tx.insert(variables)
      .values({ ...row, id: shortId('var'), scopeId })
      .run();
  }
}

export function forgetVariables(tx: Transaction, accountId: string, scopeId: string): void {
  tx.delete(variables).where(inScope(accountId, scopeId)).run();
}

function list({ db }: Context, actor: Acting, query: VariableQuery) {
  const within = query.conversationId && requireConversation(db, actor.id, query.conversationId).id;
  const where = and(
    eq(variables.accountId, actor.id),
    or(isNull(variables.conversationId), within ? eq(variables.conversationId, within) : undefined),
  );
  return pageOfRows(db, variables, { where, by: variables.key, query }, (row) => row);
}

function set(context: Context, actor: Acting, setting: VariableSetting) {
  return commitFor(context, actor.id, (tx, updatedAt) => {
    const place = placeOf(tx, actor, setting);
    const { scope, key, value } = setting;
    const row = tx
      .insert(variables)
      .values({ ...place, id: shortId('var'), accountId: actor.id, scope, key, value, updatedAt })
      .onConflictDoUpdate({
        target: [variables.accountId, variables.scopeId, variables.key],
        set: { value, updatedAt },
      })
      .returning()
      .get();
    const limit = PLAYGROUND_LIMITS.variablesPerScope;
    if (countRows(tx, variables, inScope(actor.id, place.scopeId)) > limit) {
      throw failure('too_many_variables', { limit });
    }
    return row;
  });
}

function remove(context: Context, actor: Acting, id: string) {
  return commitFor(context, actor.id, (tx) => {
    const where = and(eq(variables.id, id), eq(variables.accountId, actor.id));
    if (tx.delete(variables).where(where).run().changes === 0) throw failure('variable_not_found');
  });
}

function placeOf(
  db: Database,
  actor: Acting,
  { scope, conversationId = '', scopeId = '' }: VariableSetting,
) {
  if (scope === 'global') return { conversationId: null, scopeId: GLOBAL };
  const { id, branchId } = requireConversation(db, actor.id, conversationId);
  if (scope === 'reply') requireReply(db, id, scopeId);
  if (scope === 'turn') requireTurn(db, id, scopeId);
  if (scope === 'branch' && scopeId !== branchId && !lastOfBranch(turnsOf(db, id), scopeId)) {
    throw failure('branch_not_found');
  }
  return { conversationId, scopeId: scope === 'conversation' ? id : scopeId };
}
