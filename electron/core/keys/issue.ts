import type { NewKey } from '#shared/keys/routes.ts';
import { DAY_MS } from '#shared/limits.ts';
import { assertInFuture, hashSecret, newSecret } from '../accounts/secrets.ts';
import { recordAudit, type Acting } from '../audit/record.ts';
import type { Database } from '../database/connection.ts';
import { shortId } from '../database/ids.ts';
import { publishKeys } from './tables.ts';
import { KEY_PREFIX } from './usable.ts';

export const KEY_LIFETIME_MS = 365 * DAY_MS;
const SHOWN_PREFIX_LENGTH = KEY_PREFIX.length + 6;

/** Call it inside a transaction. */
export function issueKey(
  db: Database,
  actor: Acting,
  fields: NewKey & { accountId?: string | null },
  now: number,
) {
  const { expiresAt = now + KEY_LIFETIME_MS } = fields;
  assertInFuture(expiresAt, now);
  const key = newSecret(KEY_PREFIX);
  const keyPrefix = key.slice(0, SHOWN_PREFIX_LENGTH);
  const row = db
    .insert(publishKeys)
    .values({
      ...fields,
      id: shortId('key'),
      keyHash: hashSecret(key),
      keyPrefix,
      issuerId: actor.id,
      expiresAt,
      createdAt: now,
    })
    .returning()
    .get();
  recordAudit(db, actor, now, 'key.create', row, { keyPrefix, expiresAt });
  return { row, key };
}
