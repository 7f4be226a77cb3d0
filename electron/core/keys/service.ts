import { eq, sql } from 'drizzle-orm';
import type { Page } from '#shared/api/list.ts';
import { failure } from '#shared/errors/app-error.ts';
import type { KeyChanges, KeyQuery, NewKey, PublishKey } from '#shared/keys/routes.ts';
import { DAY_MS, MINUTE_MS } from '#shared/limits.ts';
import { hashSecret, newSecret } from '../accounts/secrets.ts';
import { changedFields } from '../audit/changes.ts';
import { recordAudit, type Acting } from '../audit/record.ts';
import { commit, type Context } from '../context.ts';
import { shortId } from '../database/ids.ts';
import { countRows, inOrder, rowId, toPage } from '../database/paging.ts';
import { countPending, countPushes } from '../submissions/quota.ts';
import { publishKeys, type KeyRow } from './tables.ts';
import { KEY_PREFIX, requireUsableKey, statusOf, type UsableKey } from './usable.ts';

export const keyOperations = {
  list: listKeys,
  get: getKey,
  create: createKey,
  update: updateKey,
  remove: removeKey,
  authenticate,
  noteUse,
};

const DEFAULT_LIFETIME_MS = 365 * DAY_MS;
const SHOWN_PREFIX_LENGTH = KEY_PREFIX.length + 6;
/** A client that polls for its verdict would otherwise cost a disk write each time. */
const LAST_USE_PRECISION_MS = MINUTE_MS;

const SORT_COLUMNS = {
  created_at: publishKeys.createdAt,
  name: sql`${publishKeys.name} collate nocase`,
  last_used_at: publishKeys.lastUsedAt,
  expires_at: publishKeys.expiresAt,
};

function listKeys(context: Context, query: KeyQuery): Page<PublishKey> {
  const rows = context.db
    .select()
    .from(publishKeys)
    .orderBy(...inOrder(query, SORT_COLUMNS[query.sort_by], rowId(publishKeys)))
    .limit(query.limit)
    .offset(query.offset)
    .all();
  const keys = rows.map((row) => describe(context, row));
  return toPage(keys, countRows(context.db, publishKeys), query);
}

function getKey(context: Context, id: string): PublishKey {
  const row = context.db.select().from(publishKeys).where(eq(publishKeys.id, id)).get();
  if (!row) throw failure('key_not_found');
  return describe(context, row);
}

function createKey(context: Context, actor: Acting, fields: NewKey) {
  return commit(context, ['keys', 'audit'], (db, now) => {
    const { expiresAt = now + DEFAULT_LIFETIME_MS } = fields;
    if (expiresAt !== null && expiresAt <= now) {
      const problems = 'expiresAt: it is in the past. Give epoch milliseconds, or null for never.';
      throw failure('invalid_request', { problems });
    }
    const key = newSecret(KEY_PREFIX);
    const keyPrefix = key.slice(0, SHOWN_PREFIX_LENGTH);
    const row = db
      .insert(publishKeys)
      .values({
        ...fields,
        id: shortId('key'),
        keyHash: hashSecret(key),
        keyPrefix,
        expiresAt,
        createdAt: now,
      })
      .returning()
      .get();
    recordAudit(db, actor, now, 'key.create', row, { keyPrefix, expiresAt });
    return { ...describe(context, row), key };
  });
}

function updateKey(context: Context, actor: Acting, id: string, wanted: KeyChanges) {
  return commit(context, ['keys', 'audit'], (db, now) => {
    const key = getKey(context, id);
    const changes = changedFields(key, wanted);
    if (!changes) return key;
    db.update(publishKeys).set(changes).where(eq(publishKeys.id, id)).run();
    recordAudit(db, actor, now, 'key.update', key, { keyPrefix: key.keyPrefix, ...changes });
    return getKey(context, id);
  });
}

function removeKey(context: Context, actor: Acting, id: string) {
  return commit(context, ['keys', 'audit'], (db, now) => {
    const key = getKey(context, id);
    db.delete(publishKeys).where(eq(publishKeys.id, id)).run();
    recordAudit(db, actor, now, 'key.delete', key, { keyPrefix: key.keyPrefix });
  });
}

function authenticate({ db, clock }: Context, secret: string): UsableKey {
  return requireUsableKey(db, eq(publishKeys.keyHash, hashSecret(secret)), clock());
}

async function noteUse(context: Context, key: KeyRow, address: string): Promise<void> {
  const age = context.clock() - (key.lastUsedAt ?? 0);
  if (age < LAST_USE_PRECISION_MS && key.lastUsedIp === address) return;
  await commit(context, ['keys'], (db, now) => {
    db.update(publishKeys)
      .set({ lastUsedAt: now, lastUsedIp: address })
      .where(eq(publishKeys.id, key.id))
      .run();
  });
}

function describe({ db, clock }: Context, row: KeyRow): PublishKey {
  const counts = {
    submissionCount: countPushes(db, row.id),
    pendingCount: countPending(db, row.id),
  };
  return { ...row, status: statusOf(row, clock()), ...counts };
}
