import { eq } from 'drizzle-orm';
import type { EntryQuery, Place } from '#shared/catalog/entries.ts';
import { failure } from '#shared/errors/app-error.ts';
import type { Topic } from '#shared/events/routes.ts';
import { changedFields } from '../audit/changes.ts';
import { recordAudit, type Acting } from '../audit/record.ts';
import { commit, type Context } from '../context.ts';
import type { Database } from '../database/connection.ts';
import { shortId } from '../database/ids.ts';
import { isNameTaken, nameKeyOf } from '../database/names.ts';
import { revise } from '../database/revisions.ts';
import type { imageStyles } from '../image-styles/tables.ts';
import type { prompts } from '../prompts/tables.ts';
import { listEntries } from './listing.ts';
import { moveEntry, placeAtEnd } from './order.ts';

type Tables = typeof prompts | typeof imageStyles;

interface Catalog<Table extends Tables, Entry, Offered> {
  table: Table;
  idPrefix: string;
  /** As the audit log's actions begin. */
  kind: 'prompt' | 'image-style';
  /** As the errors' codes begin. */
  code: 'prompt' | 'image_style';
  topic: Topic;
  describe: (row: Table['$inferSelect']) => Entry;
  /** All that a member gets of an enabled entry. */
  offer: (row: Table['$inferSelect']) => Offered;
}

/** The log names the other fields that changed, and never holds their values. */
const LOGGED = ['name', 'description', 'icon', 'enabled'];

/** The operations of a catalog that admins edit in place. */
export function curate<Table extends Tables, Entry, Offered>(
  catalog: Catalog<Table, Entry, Offered>,
) {
  type Row = Table['$inferSelect'];
  const { idPrefix, kind, code, describe, offer } = catalog;
  const table: Tables = catalog.table;
  const topics: Topic[] = [catalog.topic, 'audit'];

  function requireRow(db: Database, id: string, { isOffered = false } = {}): Row {
    const row = db.select().from(table).where(eq(table.id, id)).get();
    if (!row || (isOffered && !row.enabled)) throw failure(`${code}_not_found`);
    return row;
  }

  function freeKey(db: Database, name: string, exceptId?: string): string {
    if (isNameTaken(db, table, name, { exceptId })) throw failure(`${code}_name_taken`, { name });
    return nameKeyOf(name);
  }

  function create(context: Context, actor: Acting, fields: Partial<Row> & { name: string }) {
    return commit(context, topics, (db, now) => {
      const [id, nameKey] = [shortId(idPrefix), freeKey(db, fields.name)];
      const row = { id, nameKey, sortOrder: placeAtEnd(db, table), createdAt: now, updatedAt: now };
      db.insert(table)
        .values({ ...fields, ...row })
        .run();
      recordAudit(db, actor, now, `${kind}.create`, { id, name: fields.name });
      return describe(requireRow(db, id));
    });
  }

  function update(
    context: Context,
    actor: Acting,
    id: string,
    { expectedRevision, ...wanted }: Partial<Row> & { expectedRevision?: number },
  ) {
    return commit(context, topics, (db, now) => {
      const row = requireRow(db, id);
      const changes = changedFields<{ name?: string }>(row, wanted);
      if (!changes) return describe(row);

      const nameKey = freeKey(db, changes.name ?? row.name, id);
      db.update(table)
        .set({ ...changes, nameKey, ...revise(row, expectedRevision, now) })
        .where(eq(table.id, id))
        .run();
      recordAudit(db, actor, now, `${kind}.update`, row, detailsOf(changes));
      return describe(requireRow(db, id));
    });
  }

  function move(context: Context, actor: Acting, id: string, place: Place) {
    return commit(context, topics, (db, now) => {
      const row = requireRow(db, id);
      const moved = moveEntry(db, table, row, place, (other) => requireRow(db, other));
      if (moved) recordAudit(db, actor, now, `${kind}.move`, row, moved);
      return describe(requireRow(db, id));
    });
  }

  function remove(context: Context, actor: Acting, id: string) {
    return commit(context, topics, (db, now) => {
      recordAudit(db, actor, now, `${kind}.delete`, requireRow(db, id));
      db.delete(table).where(eq(table.id, id)).run();
    });
  }

  return {
    list: ({ db }: Context, query: EntryQuery) => listEntries(db, catalog.table, query, describe),
    get: ({ db }: Context, id: string) => describe(requireRow(db, id)),
    create,
    update,
    move,
    remove,
    listOffered: ({ db }: Context, query: EntryQuery) =>
      listEntries(db, catalog.table, { ...query, enabled: true }, offer),
    getOffered: ({ db }: Context, id: string) => offer(requireRow(db, id, { isOffered: true })),
  };
}

function detailsOf(changes: object) {
  const changed = Object.entries(changes).map(([name, value]: [string, unknown]) =>
    LOGGED.includes(name) ? [name, value] : [`${name}Changed`, true],
  );
  return Object.fromEntries(changed) as Record<string, unknown>;
}
