import type { SQL } from 'drizzle-orm';
import type { Database } from '#core/platform/database/connection.ts';
import { readSettings } from '#core/platform/settings/read.ts';
import { failure } from '#shared/identity/errors.ts';
import type { PublishKey } from '#shared/identity/keys/routes.ts';
import { requireAccount } from '../accounts/queries.ts';
import { publishKeys, type KeyRow } from './tables.ts';

export const KEY_PREFIX = 'sk_pub_';

export type UsableKey = ReturnType<typeof requireUsableKey>;

export function statusOf(db: Database, key: KeyRow, now: number): PublishKey['status'] {
  if (!key.enabled) return 'disabled';
  if (key.accountId && requireAccount(db, key.accountId).status !== 'active') return 'disabled';
  return key.expiresAt !== null && key.expiresAt <= now ? 'expired' : 'active';
}

/** Returns a key that may be used now, with the limits in force for it. */
export function requireUsableKey(db: Database, where: SQL, now: number) {
  const key = db.select().from(publishKeys).where(where).get();
  if (!key) throw failure('credential_invalid');
  const status = statusOf(db, key, now);
  if (status !== 'active') throw failure(`key_${status}`);

  const settings = readSettings(db);
  return {
    ...key,
    submissionsPerHour: key.submissionsPerHour ?? settings.submissionsPerHour,
    maxPendingItems: key.maxPendingItems ?? settings.maxPendingItems,
  };
}
