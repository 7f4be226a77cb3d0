import { eq, type SQL } from 'drizzle-orm';
import { changedFields } from '#core/platform/audit/changes.ts';
import { recordAudit, type Acting } from '#core/platform/audit/record.ts';
import { commit } from '#core/platform/commit.ts';
import type { Database } from '#core/platform/database/connection.ts';
import { shortId } from '#core/platform/database/ids.ts';
import { isNameTaken, nameKeyOf } from '#core/platform/database/names.ts';
import { pageOfRows } from '#core/platform/database/paging.ts';
import { MASK } from '#shared/platform/api/mask.ts';
import { failure } from '#shared/trials/errors.ts';
import type { NewProfile, ProfileQuery } from '#shared/trials/models/routes.ts';
import type { Profile, ProfileFields } from '#shared/trials/models/schemas.ts';
import type { Context } from '../context.ts';
import { BLANK_ACCESS, checkAccess, sealKey } from './access.ts';
import { testProfile, testUnsaved } from './connection-test.ts';
import { requireProfile, usableBy } from './queries.ts';
import { changeSetting, readSettings } from './settings.ts';
import { profiles, type ProfileRow } from './tables.ts';
import { listUsage, ownUsage, setAllowance } from './usage.ts';

export const modelOperations = {
  list,
  listUsable,
  get,
  create,
  update,
  remove,
  test: testProfile,
  testUnsaved,
  settings: readSettings,
  changeSetting,
  listUsage,
  ownUsage,
  setAllowance,
};

const SORT_COLUMNS = { created_at: profiles.createdAt, name: profiles.nameKey };

function list({ db }: Context, query: ProfileQuery, where?: SQL) {
  return pageOfRows(db, profiles, { where, by: SORT_COLUMNS[query.sort_by], query }, describe);
}

function listUsable(context: Context, actor: Acting, query: ProfileQuery) {
  return list(context, query, usableBy(context.db, actor.id));
}

function get({ db }: Context, id: string): Profile {
  return describe(requireProfile(db, id));
}

function create(context: Context, actor: Acting, given: NewProfile) {
  return commit(context, (tx, now) => {
    const fields = { ...BLANK_ACCESS, ...given };
    checkAccess(fields);
    const row = tx
      .insert(profiles)
      .values({
        ...fields,
        ...sealKey(context, fields.apiKey),
        id: shortId('llm'),
        nameKey: claimName(tx, fields.presetName),
        createdAt: now,
        updatedAt: now,
      })
      .returning()
      .get();
    const { provider, modelId, baseUrl, forMembers } = row;
    const details = { provider, modelId, baseUrl: baseUrl || undefined, forMembers };
    recordAudit(tx, actor, now, 'model.create', targetOf(row), details);
    return describe(row);
  });
}

function update(context: Context, actor: Acting, id: string, wanted: Partial<ProfileFields>) {
  return commit(context, (tx, now) => {
    const row = requireProfile(tx, id);
    const shown = describe(row);
    const changes = changedFields(shown, wanted);
    if (!changes) return shown;

    const fields = { ...shown, ...changes };
    const key = checkAccess(fields, row).keepsKey ? undefined : sealKey(context, fields.apiKey);
    const nameKey = claimName(tx, fields.presetName, id);
    tx.update(profiles)
      .set({ ...changes, ...key, nameKey, updatedAt: now })
      .where(eq(profiles.id, id))
      .run();
    const apiKey = key && changes.apiKey !== undefined ? MASK : undefined;
    recordAudit(tx, actor, now, 'model.update', targetOf(row), { ...changes, apiKey });
    return get(context, id);
  });
}

function remove(context: Context, actor: Acting, id: string) {
  return commit(context, (tx, now) => {
    recordAudit(tx, actor, now, 'model.delete', targetOf(requireProfile(tx, id)));
    tx.delete(profiles).where(eq(profiles.id, id)).run();
  });
}

function claimName(db: Database, name: string, exceptId?: string): string {
  if (isNameTaken(db, profiles, name, { exceptId })) throw failure('profile_name_taken', { name });
  return nameKeyOf(name);
}

function targetOf({ id, presetName }: ProfileRow) {
  return { id, name: presetName };
}

function describe(row: ProfileRow): Profile {
  return { ...row, apiKey: row.sealedKey ? MASK : '' };
}
