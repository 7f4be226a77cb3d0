import { isDeepStrictEqual } from 'node:util';
import type { z } from 'zod';
import { failure } from '#shared/errors/app-error.ts';
import type { ExportQuery } from '#shared/mcp/config/schemas.ts';
import { OWN_SERVER_PREFIX, type Target } from '#shared/mcp/schemas.ts';
import { BLANK_TARGET } from '#shared/mcp/target.ts';
import type { serverSchemas, TakeUpdate } from '#shared/own-library/schemas.ts';
import type { Acting } from '../audit/record.ts';
import type { Context } from '../context.ts';
import { asTemplate } from '../mcp/config/write.ts';
import { forgetCallsOfDeleted } from '../mcp/history.ts';
import { describeServer, findListed, findServer } from '../mcp/queries.ts';
import { newServerColumns, planChanges } from '../mcp/store.ts';
import type { ServerRow } from '../mcp/tables.ts';
import { exportServers } from '../mcp/transfer.ts';
import { closeLostConnections } from './belongings.ts';
import { itemOperations } from './items.ts';
import type { Kind } from './kind.ts';
import { reachableBy } from './scope.ts';
import { ownServers } from './tables.ts';

type Changes = z.infer<typeof serverSchemas.changes>;
type Copied = ReturnType<typeof fieldsOf>;

/** Skilldesk calls a member's server only when they ask. */
const NO_REFRESH = { toolRefreshIntervalMs: 0 };

/** From the masked target, so that no credential of the catalog's can reach a copy. */
function fieldsOf({ description, icon, target: { transport, url, headers } }: ServerRow) {
  return { description, icon, connection: { transport, url, headers } };
}

const kind: Kind<typeof ownServers> = {
  table: ownServers,
  idPrefix: OWN_SERVER_PREFIX,
  topics: ['own-library', 'mcp'],
  findSource(db, id) {
    const server = findListed(db, id);
    if (!server?.enabled) return undefined;
    const { name, target } = server;
    const assertCopyable = () => {
      if (target.transport === 'stdio') throw failure('copy_is_program', { name });
    };
    return { id, name, fields: fieldsOf(server), assertCopyable };
  },
  fieldsOf,
  columnsFor({ vault }, name, { connection, description, icon }: Copied, row) {
    if (row && isDeepStrictEqual(connection, fieldsOf(row).connection))
      return { description, icon };
    const masked: Target = { ...BLANK_TARGET, ...connection };
    const { target, variables: missingValues } = asTemplate({ ...masked, name });
    const fields = { ...target, ...NO_REFRESH, name, description, icon };
    const fresh = newServerColumns(vault, fields, { missingValues, secrets: [] });
    if (!row) return fresh;
    const where = { target: fresh.target, sealedTarget: fresh.sealedTarget, missingValues };
    return { description, icon, ...where, sealedOauth: null, lastProblem: null };
  },
  afterDeleting: forgetCallsOfDeleted,
};

const servers = itemOperations(kind, {
  create: ({ vault }, fields: z.infer<typeof serverSchemas.created>) =>
    newServerColumns(vault, { ...fields, ...NO_REFRESH }),
  change(context, actor, row, changes: Changes) {
    const { workspaceId: _workspaceId, expectedRevision: _revision, ...own } = changes;
    return planChanges(context, actor, row, own).columns;
  },
  describe: (_db, row) => describeServer(row),
});

export const ownServerOperations = {
  ...servers,
  update: (context: Context, actor: Acting, id: string, changes: Changes) =>
    hangingUp(context, id, () => servers.update(context, actor, id, changes)),
  takeUpdate: (context: Context, actor: Acting, id: string, wanted: TakeUpdate) =>
    hangingUp(context, id, () => servers.takeUpdate(context, actor, id, wanted)),
  remove: (context: Context, actor: Acting, id: string) =>
    hangingUp(context, id, () => servers.remove(context, actor, id)),
  export: (context: Context, actor: Acting, query: ExportQuery) =>
    exportServers(context, query, { table: ownServers, within: reachableBy(ownServers, actor.id) }),
};

/** Makes a change, then ends the connections that lead to an old target or are no longer allowed. */
async function hangingUp<Result>(context: Context, id: string, change: () => Promise<Result>) {
  const targetNow = () => {
    const { target, sealedTarget } = findServer(context.db, id) ?? {};
    return [target, sealedTarget];
  };
  const before = targetNow();
  const result = await change();
  await (isDeepStrictEqual(before, targetNow())
    ? closeLostConnections(context)
    : context.mcp.closeServer(id));
  return result;
}
