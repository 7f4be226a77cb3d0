import { and, eq } from 'drizzle-orm';
import type { Acting } from '#core/platform/audit/record.ts';
import { commit } from '#core/platform/commit.ts';
import type { Database } from '#core/platform/database/connection.ts';
import { pageOfRows } from '#core/platform/database/paging.ts';
import { matching, sortColumnsOf } from '#core/registry/catalog/listing.ts';
import { PERSONAL, type OwnQuery, type TakeUpdate } from '#shared/personal/own-items/schemas.ts';
import type { Context } from '../context.ts';
import { copySource, showUpdate, takeUpdate, type Copying } from './copies.ts';
import type { Forms, Kind } from './kind.ts';
import { reachableBy, requireOwn, requireScope } from './scope.ts';
import { changeItem, describeItem, insertItem } from './store.ts';
import type { OwnTable } from './tables.ts';

interface Placing {
  workspaceId?: string;
  expectedRevision?: number;
}

/** The operations that private skills, prompts and servers all have. */
export function itemOperations<Table extends OwnTable, Created, Changes, Described>(
  kind: Kind<Table>,
  forms: Forms<Table, Created, Changes, Described>,
) {
  const { table } = kind;
  const describe = (db: Database, row: Table['$inferSelect']) => ({
    ...forms.describe(db, row),
    ...describeItem(db, kind, row),
  });

  function list({ db }: Context, actor: Acting, query: OwnQuery) {
    const { q, scope, sourceId } = query;
    const where = and(
      reachableBy(table, actor.id),
      matching(table, q),
      scope ? eq(table.workspaceId, scope === PERSONAL ? '' : scope) : undefined,
      sourceId ? eq(table.sourceId, sourceId) : undefined,
    );
    const by = sortColumnsOf(table)[query.sort_by];
    return pageOfRows(db, table, { where, by, query }, (row) => describe(db, row));
  }

  function get({ db }: Context, actor: Acting, id: string) {
    return describe(db, requireOwn(db, table, actor.id, id));
  }

  function create(context: Context, actor: Acting, fields: Created & Placing & { name: string }) {
    return commit(context, (tx, now) => {
      const scope = requireScope(tx, actor.id, fields.workspaceId);
      const columns = { ...forms.create(context, fields), name: fields.name };
      return get(context, actor, insertItem(tx, kind, scope, columns, now));
    });
  }

  function update(context: Context, actor: Acting, id: string, changes: Changes & Placing) {
    const { workspaceId, expectedRevision } = changes;
    return commit(context, (tx, now) => {
      const row = requireOwn(tx, table, actor.id, id);
      const columns = forms.change(context, actor, row, changes);
      changeItem(tx, kind, actor.id, row, { ...columns, workspaceId, expectedRevision }, now);
      return get(context, actor, id);
    });
  }

  function remove(context: Context, actor: Acting, id: string) {
    return commit(context, (tx) => {
      requireOwn(tx, table, actor.id, id);
      tx.delete(table).where(eq(table.id, id)).run();
      kind.afterDeleting?.(tx);
    });
  }

  return {
    list,
    get,
    create,
    update,
    remove,
    async copy(context: Context, actor: Acting, wanted: Copying) {
      const { id, leftBehind } = await copySource(context, kind, actor.id, wanted);
      return { item: get(context, actor, id), leftBehind };
    },
    sourceUpdate: (context: Context, actor: Acting, id: string) =>
      showUpdate(context, kind, actor.id, id),
    async takeUpdate(context: Context, actor: Acting, id: string, wanted: TakeUpdate) {
      await takeUpdate(context, kind, actor.id, id, wanted);
      return get(context, actor, id);
    },
  };
}
