import type { Database } from '#core/platform/database/connection.ts';
import { isWithheld } from '../own-items/recalled.ts';
import { listOwn, workspaceNameOf } from '../own-items/scope.ts';
import type { OwnRow, OwnTable } from '../own-items/tables.ts';

const slugOf = (name: string) =>
  name
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}+#_]+/gu)
    ?.join('-');

/**
 * Lists a member's items, each with the handle that an agent knows it by: `my.notes`, or
 * `handbook.notes` for one in the workspace Handbook. No catalog name has a dot, so none can stand
 * in for an approved skill.
 */
export function listWithHandles<Table extends OwnTable>(
  db: Database,
  table: Table,
  accountId: string,
) {
  const taken = new Set<string>();
  const named = listOwn(db, table, accountId).map((row) => {
    const workspace = slugOf(workspaceNameOf(db, row.workspaceId)) ?? 'my';
    const scope = row.workspaceId && workspace === 'my' ? row.workspaceId : workspace;
    const wanted = `${scope}.${slugOf(row.name) ?? row.id}`;
    const handle = taken.has(wanted) ? `${wanted}-${row.id.slice(-6)}` : wanted;
    taken.add(handle);
    return { ...row, handle };
  });
  // A withheld skill keeps its handle, so that no other answers to it meanwhile.
  return named.filter((row: OwnRow) => !('instructions' in row && isWithheld(db, row)));
}
