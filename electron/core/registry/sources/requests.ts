import { and, eq, sql, type SQL } from 'drizzle-orm';
import { actorOf, recordAudit, type Acting } from '#core/platform/audit/record.ts';
import { commit } from '#core/platform/commit.ts';
import type { Database, Transaction } from '#core/platform/database/connection.ts';
import { shortId } from '#core/platform/database/ids.ts';
import { pageOfRows } from '#core/platform/database/paging.ts';
import { parseAddress, parseRef, transportOf } from '#shared/registry/sources/address.ts';
import { failure } from '#shared/registry/sources/errors.ts';
import { SOURCE_LIMITS } from '#shared/registry/sources/limits.ts';
import type { NewSourceRequest, RequestQuery } from '#shared/registry/sources/schemas.ts';
import type { Context } from '../context.ts';
import { sourceNeedsAttention } from '../hooks.ts';
import { sourceRequests as requests } from './tables.ts';

/** Members' requests for sources. A request is only text: nothing here contacts its address. */
export const sourceRequestOperations = { create, list, listOwn, withdraw, decline };

/** Asking for the same again answers with the request that is open. */
function create(
  context: Context,
  actor: Acting,
  accountId: string | null,
  fields: NewSourceRequest,
) {
  const address = parseAddress(fields.url);
  if (address.token) throw failure('source_request_secret');
  if (transportOf(address.url) === 'local') throw failure('source_owner_only');
  const wanted = {
    // A query may hold a secret, and says nothing of what to follow.
    url: fields.url.replace(/\?[^#\s]*/, ''),
    ref: parseRef(fields.ref),
    include: fields.include ?? null,
    plugins: fields.plugins ?? true,
  };

  return commit(context, (tx, now) => {
    const isTheirs = accountId
      ? eq(requests.accountId, accountId)
      : sql`${requests.requester} ->> 'id' = ${actor.id}`;
    const open = tx
      .select()
      .from(requests)
      .where(and(isTheirs, eq(requests.status, 'open')))
      .all();
    const asText = ({ url, ref, include, plugins }: typeof wanted) =>
      JSON.stringify([url, ref, include, plugins]);
    const same = open.find((other) => asText(other) === asText(wanted));
    if (same) return same;
    if (open.length >= SOURCE_LIMITS.openRequests) {
      throw failure('source_requests_full', { limit: SOURCE_LIMITS.openRequests });
    }

    const row = {
      ...wanted,
      id: shortId('req'),
      note: fields.note ?? '',
      requester: actorOf(actor),
    };
    const { id, url: name, ref, include, note } = row;
    const details = {
      ref: ref ?? undefined,
      include: include ?? undefined,
      note: note || undefined,
    };
    recordAudit(tx, actor, now, 'source.request', { id, name }, details);
    const data = { sourceId: null, name, reason: 'requested' as const, names: include ?? [] };
    sourceNeedsAttention.emit(tx, { data, now });
    return tx
      .insert(requests)
      .values({ ...row, accountId, createdAt: now })
      .returning()
      .get();
  });
}

function list({ db }: Context, query: RequestQuery) {
  return pageOf(db, query);
}

function listOwn({ db }: Context, accountId: string, query: RequestQuery) {
  return pageOf(db, query, eq(requests.accountId, accountId));
}

function pageOf(db: Database, query: RequestQuery, only?: SQL) {
  const where = and(only, query.status && eq(requests.status, query.status));
  return pageOfRows(db, requests, { where, by: requests.createdAt, query }, (row) => row);
}

function withdraw(context: Context, actor: Acting, id: string) {
  return commit(context, (tx, now) => {
    const isOwn = and(eq(requests.id, id), eq(requests.accountId, actor.id));
    const request = tx.delete(requests).where(isOwn).returning().get();
    if (!request) throw failure('source_request_not_found');
    recordAudit(tx, actor, now, 'source.withdraw', { id, name: request.url });
  });
}

function decline(context: Context, actor: Acting, id: string, reason: string) {
  return commit(context, (tx, now) => {
    const request = answerRequest(tx, id, { status: 'declined', answer: reason });
    const details = { reason: reason || undefined, submitter: request.requester.name };
    recordAudit(tx, actor, now, 'source.decline', { id, name: request.url }, details);
    return request;
  });
}

export function requireOpenRequest(db: Database, id: string) {
  const request = db.select().from(requests).where(eq(requests.id, id)).get();
  if (!request) throw failure('source_request_not_found');
  if (request.status !== 'open') throw failure('source_request_answered');
  return request;
}

export function answerRequest(
  tx: Transaction,
  id: string,
  answer: { status: 'declined'; answer: string } | { status: 'granted'; sourceId: string },
) {
  const request = requireOpenRequest(tx, id);
  tx.update(requests).set(answer).where(eq(requests.id, id)).run();
  return { ...request, ...answer };
}
