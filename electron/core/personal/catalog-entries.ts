import { eq } from 'drizzle-orm';
import { changedFields } from '#core/platform/audit/changes.ts';
import { recordAudit, type Acting } from '#core/platform/audit/record.ts';
import { commit } from '#core/platform/commit.ts';
import type { Database } from '#core/platform/database/connection.ts';
import { shortId } from '#core/platform/database/ids.ts';
import { isNameTaken, nameKeyOf } from '#core/platform/database/names.ts';
import { nextRevision } from '#core/platform/database/revisions.ts';
import { listEntries } from '#core/registry/catalog/listing.ts';
import { moveEntry, placeAtEnd } from '#core/registry/catalog/order.ts';
import { failure } from '#shared/personal/errors.ts';
import type { EntryQuery, Place } from '#shared/registry/catalog/entries.ts';
import type { Context } from './context.ts';
import type { imageStyles } from './image-styles/tables.ts';
import type { prompts } from './prompts/tables.ts';

type Tables = typeof prompts | typeof imageStyles;

interface EntryKind<Table extends Tables, Entry, Offered> {
  table: Table;
  idPrefix: string;
  /** The prefix of this kind's audit actions. */
  kind: 'prompt' | 'image-style';
  /** The prefix of this kind's error codes. */
  code: 'prompt' | 'image_style';
  describe: (row: Table['$inferSelect']) => Entry;
  /** All that a member gets of an enabled entry. */
  offer: (row: Table['$inferSelect']) => Offered;
}

/** The log names the other fields that changed, and never holds their values. */
const LOGGED = ['name', 'description', 'icon', 'enabled'];

/** Makes the operations for a kind of catalog entry that admins edit in place, such as prompts. */
export function catalogEntryOperations<Table extends Tables, Entry, Offered>(
  entryKind: EntryKind<Table, Entry, Offered>,
) {
  type Row = Table['$inferSelect'];
  const { idPrefix, kind, code, describe, offer } = entryKind;
  const table: Tables = entryKind.table;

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
    return commit(context, (tx, now) => {
      const [id, nameKey] = [shortId(idPrefix), freeKey(tx, fields.name)];
      const row = { id, nameKey, sortOrder: placeAtEnd(tx, table), createdAt: now, updatedAt: now };
      tx.insert(table)
        .values({ ...fields, ...row })
        .run();
      recordAudit(tx, actor, now, `${kind}.create`, { id, name: fields.name });
      return describe(requireRow(tx, id));
    });
  }

  function update(
    context: Context,
    actor: Acting,
    id: string,
    { expectedRevision, ...wanted }: Partial<Row> & { expectedRevision?: number },
  ) {
    return commit(context, (tx, now) => {
      const row = requireRow(tx, id);
      const changes = changedFields<{ name?: string }>(row, wanted);
      if (!changes) return describe(row);

      const nameKey = freeKey(tx, changes.name ?? row.name, id);
      tx.update(table)
        .set({ ...changes, nameKey, ...nextRevision(row, expectedRevision, now) })
        .where(eq(table.id, id))
        .run();
      recordAudit(tx, actor, now, `${kind}.update`, row, detailsOf(changes));
      return describe(requireRow(tx, id));
    });
  }

  function move(context: Context, actor: Acting, id: string, place: Place) {
    return commit(context, (tx, now) => {
      const row = requireRow(tx, id);
      const moved = moveEntry(tx, table, row, place, (other) => requireRow(tx, other));
      if (moved) recordAudit(tx, actor, now, `${kind}.move`, row, moved);
      return describe(requireRow(tx, id));
    });
  }

  function remove(context: Context, actor: Acting, id: string) {
    return commit(context, (tx, now) => {
      recordAudit(tx, actor, now, `${kind}.delete`, requireRow(tx, id));
      tx.delete(table).where(eq(table.id, id)).run();
    });
  }

  return {
    list: ({ db }: Context, query: EntryQuery) => listEntries(db, entryKind.table, query, describe),
    get: ({ db }: Context, id: string) => describe(requireRow(db, id)),
    create,
    update,
    move,
    remove,
    listOffered: ({ db }: Context, query: EntryQuery) =>
      listEntries(db, entryKind.table, { ...query, enabled: true }, offer),
    getOffered: ({ db }: Context, id: string) => offer(requireRow(db, id, { isOffered: true })),
  };
}

function detailsOf(changes: object) {
  const changed = Object.entries(changes).map(([name, value]: [string, unknown]) =>
    LOGGED.includes(name) ? [name, value] : [`${name}Changed`, true],
  );
  return Object.fromEntries(changed) as Record<string, unknown>;
}
