import { and, eq } from 'drizzle-orm';
import { failure } from '#shared/errors/app-error.ts';
import type { CardFields } from '#shared/personas/card-routes.ts';
import type { ByNameQuery } from '#shared/personas/routes.ts';
import type { Acting } from '../audit/record.ts';
import { commitFor, type Context } from '../context.ts';
import type { Database } from '../database/connection.ts';
import { shortId } from '../database/ids.ts';
import { isNameTaken, nameKeyOf } from '../database/names.ts';
import { pageOfRows } from '../database/paging.ts';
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
  return commitFor(context, actor.id, ['personas'], (db, now) => {
    const row = { ...fields, id: shortId('card'), nameKey: claimName(db, actor, fields.name) };
    return db
      .insert(cards)
      .values({ ...row, accountId: actor.id, createdAt: now, updatedAt: now })
      .returning()
      .get();
  });
}

function update(context: Context, actor: Acting, id: string, changes: Partial<CardFields>) {
  return commitFor(context, actor.id, ['personas'], (db, updatedAt) => {
    const { name } = { ...requireCard(db, actor.id, id), ...changes };
    db.update(cards)
      .set({ ...changes, nameKey: claimName(db, actor, name, id), updatedAt })
      .where(eq(cards.id, id))
      .run();
    return requireCard(db, actor.id, id);
  });
}

function remove(context: Context, actor: Acting, id: string) {
  return commitFor(context, actor.id, ['personas', 'conversations'], (db) => {
    db.delete(cards)
      .where(eq(cards.id, requireCard(db, actor.id, id).id))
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
