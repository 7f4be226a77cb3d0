import { and, eq } from 'drizzle-orm';
import type { Acting } from '#core/platform/audit/record.ts';
import { commitFor } from '#core/platform/commit.ts';
import type { Database } from '#core/platform/database/connection.ts';
import { shortId } from '#core/platform/database/ids.ts';
import { isNameTaken, nameKeyOf } from '#core/platform/database/names.ts';
import { pageOfRows } from '#core/platform/database/paging.ts';
import { failure } from '#shared/trials/errors.ts';
import type { CardFields } from '#shared/trials/personas/card-routes.ts';
import type { ByNameQuery } from '#shared/trials/personas/routes.ts';
import type { Context } from '../context.ts';
import { cards } from './tables.ts';

export const cardOperations = { list, create, update, remove };

const SORT_COLUMNS = { name: cards.nameKey, updated_at: cards.updatedAt };

export function requireCard(db: Database, accountId: string, id: string) {
  const where = and(eq(cards.id, id), eq(cards.accountId, accountId));
  const card = db.select().from(cards).where(where).get();
  if (!card) throw failure('card_not_found');
  return card;
}

function list({ db }: Context, actor: Acting, query: ByNameQuery) {
  const [where, by] = [eq(cards.accountId, actor.id), SORT_COLUMNS[query.sort_by]];
  return pageOfRows(db, cards, { where, by, query }, (row) => row);
}

function create(context: Context, actor: Acting, fields: CardFields) {
  return commitFor(context, actor.id, (tx, now) => {
    const row = { ...fields, id: shortId('card'), nameKey: claimName(tx, actor, fields.name) };
    return tx
      .insert(cards)
      .values({ ...row, accountId: actor.id, createdAt: now, updatedAt: now })
      .returning()
      .get();
  });
}

function update(context: Context, actor: Acting, id: string, changes: Partial<CardFields>) {
  return commitFor(context, actor.id, (tx, updatedAt) => {
    const { name } = { ...requireCard(tx, actor.id, id), ...changes };
    tx.update(cards)
      .set({ ...changes, nameKey: claimName(tx, actor, name, id), updatedAt })
      .where(eq(cards.id, id))
      .run();
    return requireCard(tx, actor.id, id);
  });
}

function remove(context: Context, actor: Acting, id: string) {
  return commitFor(context, actor.id, (tx) => {
    tx.delete(cards)
      .where(eq(cards.id, requireCard(tx, actor.id, id).id))
      .run();
  });
}

function claimName(db: Database, actor: Acting, name: string, exceptId?: string): string {
  const within = eq(cards.accountId, actor.id);
  if (isNameTaken(db, cards, name, { exceptId, within })) {
    throw failure('card_name_taken', { name });
  }
  return nameKeyOf(name);
}
