import { and, eq, type SQL } from 'drizzle-orm';
import { requireAccount } from '#core/identity/accounts/queries.ts';
import type { Database, Transaction } from '#core/platform/database/connection.ts';
import { rowId } from '#core/platform/database/paging.ts';
import { failure } from '#shared/trials/errors.ts';
import type { Model, ModelKind } from '#shared/trials/models/schemas.ts';
import { profiles, type ProfileRow } from './tables.ts';

export function requireProfile(db: Database, id: string): ProfileRow {
  const profile = db.select().from(profiles).where(eq(profiles.id, id)).get();
  if (!profile) throw failure('profile_not_found');
  return profile;
}

/** The one place that says which profiles an account may use. */
export function usableBy(db: Database, accountId: string): SQL | undefined {
  const isAdmin = requireAccount(db, accountId).role === 'admin';
  return and(eq(profiles.status, 'active'), isAdmin ? undefined : eq(profiles.forMembers, true));
}

/** Lists the profiles that an account may use, oldest first. */
export function usableProfiles(db: Database, accountId: string): ProfileRow[] {
  return db.select().from(profiles).where(usableBy(db, accountId)).orderBy(rowId(profiles)).all();
}

export function requireUsableProfile(
  db: Database,
  accountId: string,
  id: string,
  kind?: ModelKind,
) {
  const profile = usableProfiles(db, accountId).find((usable) => usable.id === id);
  if (!profile) throw failure('profile_not_found');
  if (kind && profile.kind !== kind) {
    throw failure('profile_wrong_kind', { name: profile.presetName });
  }
  return profile;
}

export function markUsed(tx: Transaction, { id }: Model, lastUsedAt: number): void {
  tx.update(profiles).set({ lastUsedAt }).where(eq(profiles.id, id)).run();
}

/** What is copied into replies and runs, which outlive a profile. */
export function modelOf({ id, presetName, provider, kind, modelId }: Model): Model {
  return { id, presetName, provider, kind, modelId };
}
