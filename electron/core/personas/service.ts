import { and, eq, getTableColumns, isNull } from 'drizzle-orm';
import { failure } from '#shared/errors/app-error.ts';
import type { ByNameQuery, Persona, PersonaFields } from '#shared/personas/routes.ts';
import type { Acting } from '../audit/record.ts';
import { commitFor, type Context } from '../context.ts';
import type { Database } from '../database/connection.ts';
import { shortId } from '../database/ids.ts';
import { isNameTaken, nameKeyOf } from '../database/names.ts';
import { pageOfRows } from '../database/paging.ts';
import { personas, personaVersions as versions } from './tables.ts';

export const personaOperations = { list, get, create, update, remove };

const SORT_COLUMNS = { name: personas.nameKey, updated_at: personas.updatedAt };

const liveOf = (accountId: string) =>
  and(eq(personas.accountId, accountId), isNull(personas.deletedAt));

/** The latest version by default. Finds a deleted persona too. */
export function requirePersona(db: Database, accountId: string, id: string, version?: number) {
  const persona = db
    .select({ ...getTableColumns(personas), version: versions.version, prompt: versions.prompt })
    .from(personas)
    .innerJoin(versions, eq(versions.personaId, personas.id))
    .where(
      and(
        eq(personas.id, id),
        eq(personas.accountId, accountId),
        eq(versions.version, version ?? personas.latestVersion),
      ),
    )
    .get();
  if (!persona) throw failure('persona_not_found');
  return persona;
}

function list({ db }: Context, actor: Acting, query: ByNameQuery) {
  const [where, by] = [liveOf(actor.id), SORT_COLUMNS[query.sort_by]];
  return pageOfRows(db, personas, { where, by, query }, (row) => row);
}

function get({ db }: Context, actor: Acting, id: string, version?: number): Persona {
  const persona = requirePersona(db, actor.id, id, version);
  if (persona.deletedAt !== null) throw failure('persona_not_found');
  return persona;
}

function create(context: Context, actor: Acting, { name, prompt }: PersonaFields) {
  return commitFor(context, actor.id, ['personas'], (db, now) => {
    const id = shortId('persona');
    const row = { id, accountId: actor.id, ...claimName(db, actor, name), latestVersion: 1 };
    db.insert(personas)
      .values({ ...row, createdAt: now, updatedAt: now })
      .run();
    db.insert(versions).values({ personaId: id, version: 1, prompt, createdAt: now }).run();
    return get(context, actor, id);
  });
}

function update(context: Context, actor: Acting, id: string, changes: Partial<PersonaFields>) {
  return commitFor(context, actor.id, ['personas', 'conversations'], (db, now) => {
    const latest = get(context, actor, id);
    const { name = latest.name, prompt = latest.prompt } = changes;
    const version = latest.version + (prompt === latest.prompt ? 0 : 1);
    if (version > latest.version) {
      db.insert(versions).values({ personaId: id, version, prompt, createdAt: now }).run();
    }
    db.update(personas)
      .set({ ...claimName(db, actor, name, id), latestVersion: version, updatedAt: now })
      .where(eq(personas.id, id))
      .run();
    return get(context, actor, id);
  });
}

function remove(context: Context, actor: Acting, id: string) {
  return commitFor(context, actor.id, ['personas', 'conversations'], (db, deletedAt) => {
    get(context, actor, id);
    db.update(personas).set({ deletedAt }).where(eq(personas.id, id)).run();
  });
}

function claimName(db: Database, actor: Acting, name: string, exceptId?: string) {
  if (isNameTaken(db, personas, name, { exceptId, within: liveOf(actor.id) })) {
    throw failure('persona_name_taken', { name });
  }
  return { name, nameKey: nameKeyOf(name) };
}
