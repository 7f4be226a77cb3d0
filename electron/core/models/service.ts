import { eq, type SQL } from 'drizzle-orm';
import { MASK } from '#shared/api/mask.ts';
import { failure } from '#shared/errors/app-error.ts';
import type { NewProfile, ProfileQuery } from '#shared/models/routes.ts';
import type { Profile, ProfileFields } from '#shared/models/schemas.ts';
import { changedFields } from '../audit/changes.ts';
import { recordAudit, type Acting } from '../audit/record.ts';
import { commit, type Context } from '../context.ts';
import type { Database } from '../database/connection.ts';
import { shortId } from '../database/ids.ts';
import { isNameTaken, nameKeyOf } from '../database/names.ts';
import { pageOfRows } from '../database/paging.ts';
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
  return commit(context, ['models', 'audit'], (db, now) => {
    const fields = { ...BLANK_ACCESS, ...given };
    checkAccess(fields);
    const row = db
      .insert(profiles)
      .values({
        ...fields,
        ...sealKey(context, fields.apiKey),
        id: shortId('llm'),
        nameKey: claimName(db, fields.presetName),
        createdAt: now,
        updatedAt: now,
      })
      .returning()
      .get();
    const { provider, modelId, baseUrl, forMembers } = row;
    const details = { provider, modelId, baseUrl: baseUrl || undefined, forMembers };
    recordAudit(db, actor, now, 'model.create', targetOf(row), details);
    return describe(row);
  });
}

function update(context: Context, actor: Acting, id: string, wanted: Partial<ProfileFields>) {
  return commit(context, ['models', 'audit'], (db, now) => {
    const row = requireProfile(db, id);
    const shown = describe(row);
    const changes = changedFields(shown, wanted);
    if (!changes) return shown;

    const fields = { ...shown, ...changes };
    const key = checkAccess(fields, row).keepsKey ? undefined : sealKey(context, fields.apiKey);
    const nameKey = claimName(db, fields.presetName, id);
    db.update(profiles)
      .set({ ...changes, ...key, nameKey, updatedAt: now })
      .where(eq(profiles.id, id))
      .run();
    const apiKey = key && changes.apiKey !== undefined ? MASK : undefined;
    recordAudit(db, actor, now, 'model.update', targetOf(row), { ...changes, apiKey });
    return get(context, id);
  });
}

function remove(context: Context, actor: Acting, id: string) {
  return commit(context, ['models', 'audit'], (db, now) => {
    recordAudit(db, actor, now, 'model.delete', targetOf(requireProfile(db, id)));
    db.delete(profiles).where(eq(profiles.id, id)).run();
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
