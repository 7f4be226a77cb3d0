import { hash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { and, eq, ne } from 'drizzle-orm';
import { requireAccount } from '#core/identity/accounts/queries.ts';
import { changedFields } from '#core/platform/audit/changes.ts';
import type { Database, Transaction } from '#core/platform/database/connection.ts';
import { shortId } from '#core/platform/database/ids.ts';
import { isNameTaken, nameKeyOf } from '#core/platform/database/names.ts';
import { countRows } from '#core/platform/database/paging.ts';
import { nextRevision } from '#core/platform/database/revisions.ts';
import { failure } from '#shared/personal/errors.ts';
import type { OwnItem } from '#shared/personal/own-items/schemas.ts';
import { ENTRY_LIMITS } from '#shared/platform/limits.ts';
import type { Kind, Origin } from './kind.ts';
import { inScope, requireScope, workspaceNameOf, type Scope } from './scope.ts';
import type { OwnRow, OwnTable } from './tables.ts';

// No function here writes to the audit log, since admins read it.

type Columns = Partial<OwnRow>;

/** Inserts an own item, and returns its id. */
export function insertItem(
  tx: Transaction,
  { table, idPrefix }: Kind,
  scope: Scope,
  columns: Columns & { name: string },
  now: number,
): string {
  const { name, sourceId = null } = columns;
  const id = shortId(idPrefix);
  assertFits(tx, table, { id, name, sourceId, ...scope });
  const row = {
    ...columns,
    ...scope,
    id,
    nameKey: nameKeyOf(name),
    createdAt: now,
    updatedAt: now,
  };
  tx.insert(table)
    .values(row as OwnRow)
    .run();
  return id;
}

export function changeItem(
  tx: Transaction,
  { table }: Kind,
  accountId: string,
  row: OwnRow,
  { expectedRevision, ...wanted }: Columns & { expectedRevision?: number },
  now: number,
): void {
  const changes = changedFields<Columns>(row, wanted);
  if (!changes) return;
  const revised = nextRevision(row, expectedRevision, now);
  // Only its author may move an item, or anyone could take a colleague's work, or a server's
  // credentials, away with them.
  if (changes.workspaceId !== undefined && row.userId !== accountId) {
    throw failure('author_required', { author: requireAccount(tx, row.userId).name });
  }
  const { name = row.name, workspaceId = row.workspaceId } = changes;
  requireScope(tx, accountId, workspaceId);
  assertFits(tx, table, { ...row, name, workspaceId });
  tx.update(table)
    .set({ ...changes, ...revised, nameKey: nameKeyOf(name) })
    .where(eq(table.id, row.id))
    .run();
}

/** The indexes would refuse most of this too, but could not say why. */
function assertFits(
  db: Database,
  table: OwnTable,
  { id, name, sourceId, ...scope }: Pick<OwnRow, 'id' | 'name' | 'sourceId'> & Scope,
): void {
  const others = and(inScope(table, scope), ne(table.id, id));
  const isCopy = and(others, eq(table.sourceId, sourceId ?? ''));
  const copy = db.select({ name: table.name }).from(table).where(isCopy).get();
  if (copy) throw failure('already_copied', copy);
  if (isNameTaken(db, table, name, { within: others })) {
    throw failure('library_name_taken', { name });
  }
  const limit = ENTRY_LIMITS.ownItemsPerScope;
  if (countRows(db, table, others) >= limit) throw failure('library_full', { limit });
}

export function digestOfFields(fields: object): string {
  return hash('sha256', JSON.stringify(fields));
}

/** Finds a copy's origin. An item that is no copy, or whose source has left the catalog, has none. */
export function findOrigin(db: Database, kind: Kind, row: OwnRow): Origin | undefined {
  if (kind.findOrigin) return kind.findOrigin(db, row);
  const source = row.sourceId ? kind.findSource(db, row.sourceId) : undefined;
  return source && { source, base: row.sourceFields ?? {} };
}

export function describeItem(db: Database, kind: Kind, row: OwnRow): OwnItem {
  const { id, name, description, workspaceId, revision, createdAt, updatedAt } = row;
  const { source, base } = findOrigin(db, kind, row) ?? {};
  const hasChanged = !isDeepStrictEqual(source?.fields, base);
  const isSkipped =
    source !== undefined && hasChanged && digestOfFields(source.fields) === row.skippedSource;
  return {
    id,
    name,
    description,
    workspaceId,
    workspaceName: workspaceNameOf(db, workspaceId),
    author: { id: row.userId, name: requireAccount(db, row.userId).name },
    source: source ? { id: source.id, name: source.name, hasChanged, isSkipped } : null,
    revision,
    createdAt,
    updatedAt,
  };
}
