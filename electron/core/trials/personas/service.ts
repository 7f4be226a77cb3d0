import { and, eq, getTableColumns, isNull } from 'drizzle-orm';
import type { Acting } from '#core/platform/audit/record.ts';
import { commitFor } from '#core/platform/commit.ts';
import type { Database } from '#core/platform/database/connection.ts';
import { shortId } from '#core/platform/database/ids.ts';
import { isNameTaken, nameKeyOf } from '#core/platform/database/names.ts';
import { pageOfRows } from '#core/platform/database/paging.ts';
import { failure } from '#shared/trials/errors.ts';
import type { ByNameQuery, Persona, PersonaFields } from '#shared/trials/personas/routes.ts';
import type { Context } from '../context.ts';
import { personas, personaVersions as versions } from './tables.ts';

export const personaOperations = { list, get, create, update, remove };

const SORT_COLUMNS = { name: personas.nameKey, updated_at: personas.updatedAt };

const liveOf = (accountId: string) =>
  and(eq(personas.accountId, accountId), isNull(personas.deletedAt));

/** Returns a version of a persona, by default the latest. A deleted persona is found too. */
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
  return commitFor(context, actor.id, (tx, now) => {
    const id = shortId('persona');
    const row = { id, accountId: actor.id, ...claimName(tx, actor, name), latestVersion: 1 };
    tx.insert(personas)
      .values({ ...row, createdAt: now, updatedAt: now })
      .run();
    tx.insert(versions).values({ personaId: id, version: 1, prompt, createdAt: now }).run();
    return get(context, actor, id);
  });
}

function update(context: Context, actor: Acting, id: string, changes: Partial<PersonaFields>) {
  return commitFor(context, actor.id, (tx, now) => {
    const latest = get(context, actor, id);
    const { name = latest.name, prompt = latest.prompt } = changes;
    const version = latest.version + (prompt === latest.prompt ? 0 : 1);
    if (version > latest.version) {
      tx.insert(versions).values({ personaId: id, version, prompt, createdAt: now }).run();
    }
    tx.update(personas)
      .set({ ...claimName(tx, actor, name, id), latestVersion: version, updatedAt: now })
      .where(eq(personas.id, id))
      .run();
    return get(context, actor, id);
  });
}

function remove(context: Context, actor: Acting, id: string) {
  return commitFor(context, actor.id, (tx, deletedAt) => {
    get(context, actor, id);
    tx.update(personas).set({ deletedAt }).where(eq(personas.id, id)).run();
  });
}

function claimName(db: Database, actor: Acting, name: string, exceptId?: string) {
  if (isNameTaken(db, personas, name, { exceptId, within: liveOf(actor.id) })) {
    throw failure('persona_name_taken', { name });
  }
  return { name, nameKey: nameKeyOf(name) };
}
