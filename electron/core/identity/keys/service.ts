import { eq, like, sql } from 'drizzle-orm';
import { changedFields } from '#core/platform/audit/changes.ts';
import { recordAudit, type Acting } from '#core/platform/audit/record.ts';
import { commit } from '#core/platform/commit.ts';
import type { Context } from '#core/platform/context.ts';
import { pageOfRows } from '#core/platform/database/paging.ts';
import { failure } from '#shared/identity/errors.ts';
import type { KeyChanges, KeyQuery, NewKey, PublishKey } from '#shared/identity/keys/routes.ts';
import type { Page } from '#shared/platform/api/list.ts';
import { LAST_USE_PRECISION_MS } from '#shared/platform/limits.ts';
import { hashSecret, proofOf } from '../accounts/secrets.ts';
import { keyUsage } from '../hooks.ts';
import { installTokens } from '../install-tokens/tables.ts';
import { issueKey } from './issue.ts';
import { publishKeys, type KeyRow } from './tables.ts';
import { requireUsableKey, statusOf, type UsableKey } from './usable.ts';

export const keyOperations = {
  list: listKeys,
  get: getKey,
  create: createKey,
  update: updateKey,
  remove: removeKey,
  authenticate,
  noteUse,
  prove,
};

const SORT_COLUMNS = {
  created_at: publishKeys.createdAt,
  name: sql`${publishKeys.name} collate nocase`,
  last_used_at: publishKeys.lastUsedAt,
  expires_at: publishKeys.expiresAt,
};

function listKeys(context: Context, query: KeyQuery, accountId?: string): Page<PublishKey> {
  const where = accountId ? eq(publishKeys.accountId, accountId) : undefined;
  return pageOfRows(
    context.db,
    publishKeys,
    { where, by: SORT_COLUMNS[query.sort_by], query },
    (row) => describe(context, row),
  );
}

function getKey(context: Context, id: string): PublishKey {
  const row = context.db.select().from(publishKeys).where(eq(publishKeys.id, id)).get();
  if (!row) throw failure('key_not_found');
  return describe(context, row);
}

function createKey(context: Context, actor: Acting, fields: NewKey) {
  return commit(context, (tx, now) => {
    const { row, key } = issueKey(tx, actor, fields, now);
    return { ...describe(context, row), key };
  });
}

function updateKey(context: Context, actor: Acting, id: string, wanted: KeyChanges) {
  return commit(context, (tx, now) => {
    const key = getKey(context, id);
    const changes = changedFields(key, wanted);
    if (!changes) return key;
    tx.update(publishKeys).set(changes).where(eq(publishKeys.id, id)).run();
    recordAudit(tx, actor, now, 'key.update', key, { keyPrefix: key.keyPrefix, ...changes });
    return getKey(context, id);
  });
}

/** With `accountId`, the key is removed only if it is that account's. */
function removeKey(context: Context, actor: Acting, id: string, accountId?: string) {
  return commit(context, (tx, now) => {
    const key = getKey(context, id);
    if (accountId && key.accountId !== accountId) throw failure('key_not_found');
    tx.delete(publishKeys).where(eq(publishKeys.id, id)).run();
    recordAudit(tx, actor, now, 'key.delete', key, { keyPrefix: key.keyPrefix });
  });
}

function authenticate({ db, clock }: Context, secret: string): UsableKey {
  return requireUsableKey(db, eq(publishKeys.keyHash, hashSecret(secret)), clock());
}

async function noteUse(context: Context, key: KeyRow, address: string): Promise<void> {
  const age = Math.abs(context.clock() - (key.lastUsedAt ?? 0));
  if (age < LAST_USE_PRECISION_MS && key.lastUsedIp === address) return;
  await commit(context, (tx, now) => {
    tx.update(publishKeys)
      .set({ lastUsedAt: now, lastUsedIp: address })
      .where(eq(publishKeys.id, key.id))
      .run();
  });
}

/** A disabled or expired key is proved too, so that its holder goes on to learn what is wrong with it. */
function prove({ db }: Context, fingerprint: string, nonce: string) {
  const [found] = [publishKeys.keyHash, installTokens.tokenHash].flatMap((hash) =>
    db
      .select({ hash })
      .from(hash.table)
      .where(like(hash, `${fingerprint}%`))
      .all(),
  );
  if (!found) throw failure('key_not_found');
  return { proof: proofOf(found.hash, nonce) };
}

function describe({ db, clock }: Context, row: KeyRow): PublishKey {
  return { ...row, status: statusOf(db, row, clock()), ...keyUsage.ask(db, row.id) };
}
