import { isDeepStrictEqual } from 'node:util';
import type { z } from 'zod';
import { asTemplate } from '#core/mcp/config/write.ts';
import { exportServers } from '#core/mcp/servers/export.ts';
import { describeServer, findListed, findServer } from '#core/mcp/servers/queries.ts';
import { sealTarget } from '#core/mcp/servers/secrets.ts';
import { newServerColumns, planChanges, SERVER_DEFAULTS } from '#core/mcp/servers/store.ts';
import type { ServerRow } from '#core/mcp/servers/tables.ts';
import { forgetCallsOfDeleted } from '#core/mcp/tester/history.ts';
import type { Acting } from '#core/platform/audit/record.ts';
import type { Vault } from '#core/platform/vault/vault.ts';
import type { ExportQuery } from '#shared/mcp/config/schemas.ts';
import { MCP_DEFAULTS } from '#shared/mcp/servers/limits.ts';
import { OWN_SERVER_PREFIX } from '#shared/mcp/servers/schemas.ts';
import { BLANK_TARGET } from '#shared/mcp/servers/target.ts';
import { failure } from '#shared/personal/errors.ts';
import type { serverSchemas, TakeUpdate } from '#shared/personal/own-items/schemas.ts';
import type { Context } from '../context.ts';
import { closeLostConnections } from './belongings.ts';
import { itemOperations } from './items.ts';
import type { Kind } from './kind.ts';
import { reachableBy } from './scope.ts';
import { ownServers } from './tables.ts';

type Changes = z.infer<typeof serverSchemas.changes>;
type Settings = Pick<
  ServerRow,
  'connectTimeoutMs' | 'callTimeoutMs' | 'oauthScopes' | 'includeTools' | 'excludeTools'
>;
type Copied = ReturnType<typeof fieldsOf>;

/** Skilldesk calls a member's server only when they ask. */
const NO_REFRESH = { toolRefreshIntervalMs: 0 };

const USUAL_SETTINGS: Settings = {
  connectTimeoutMs: MCP_DEFAULTS.connectTimeoutMs,
  callTimeoutMs: MCP_DEFAULTS.callTimeoutMs,
  oauthScopes: [],
  includeTools: null,
  excludeTools: [],
};

/** The fields come from the masked target, so that no credential of the catalog's can reach a copy. */
function fieldsOf(row: ServerRow) {
  const { description, icon, target } = row;
  const { transport, url, headers } = target;
  const client = unusualIn(target, { oauthClientId: '', oauthClientSecret: '' });
  const connection = { transport, url, headers, ...client };
  return { description, icon, connection, ...unusualIn(row, USUAL_SETTINGS) };
}

function unusualIn<Values extends object>(values: NoInfer<Values>, usual: Values) {
  const names = Object.keys(usual) as (keyof Values)[];
  const unusual = names.filter((name) => !isDeepStrictEqual(values[name], usual[name]));
  return Object.fromEntries(unusual.map((name) => [name, values[name]])) as Partial<Values>;
}

/** Returns a server at this address that holds no credential, and asks for each one that it needs. */
function withoutCredentials(vault: Vault, connection: Copied['connection']) {
  const { target: template, variables } = asTemplate({ ...BLANK_TARGET, ...connection });
  const cleared = { sealedOauth: null, lastProblem: null, enabled: false };
  return { ...sealTarget(vault, template), missingValues: variables, ...cleared };
}

const movesTo = (row: ServerRow, { connection }: Copied) =>
  !isDeepStrictEqual(connection, fieldsOf(row).connection);

const kind: Kind<typeof ownServers> = {
  table: ownServers,
  idPrefix: OWN_SERVER_PREFIX,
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
  columnsFor({ vault }, copied: Copied, row) {
    const { connection, ...stated } = copied;
    const settings = { ...USUAL_SETTINGS, ...stated };
    if (row && !movesTo(row, copied)) return settings;
    return {
      ...(!row && { ...SERVER_DEFAULTS, ...NO_REFRESH }),
      ...settings,
      ...withoutCredentials(vault, connection),
    };
  },
  losesMore: (row, copied: Copied) =>
    movesTo(row, copied) && (row.sealedTarget ?? row.sealedOauth) !== null,
  afterDeleting: forgetCallsOfDeleted,
};

const servers = itemOperations(kind, {
  create: ({ vault }, fields: z.infer<typeof serverSchemas.created>) =>
    newServerColumns(vault, { ...fields, ...NO_REFRESH }),
  change(context, actor, row, changes: Changes) {
    const { workspaceId = row.workspaceId, expectedRevision: _revision, ...own } = changes;
    const { columns } = planChanges(context, actor, row, own);
    if (row.workspaceId === '' || workspaceId === row.workspaceId) return columns;
    // A colleague may have entered the credentials, and could never take them back.
    return {
      ...columns,
      ...withoutCredentials(context.vault, fieldsOf({ ...row, ...columns }).connection),
    };
  },
  describe: (_db, row) => describeServer(row),
});

export const ownServerOperations = {
  ...servers,
  update: (context: Context, actor: Acting, id: string, changes: Changes) =>
    closingStaleConnections(context, id, () => servers.update(context, actor, id, changes)),
  takeUpdate: (context: Context, actor: Acting, id: string, wanted: TakeUpdate) =>
    closingStaleConnections(context, id, () => servers.takeUpdate(context, actor, id, wanted)),
  remove: (context: Context, actor: Acting, id: string) =>
    closingStaleConnections(context, id, () => servers.remove(context, actor, id)),
  export: (context: Context, actor: Acting, query: ExportQuery) =>
    exportServers(context, query, { table: ownServers, within: reachableBy(ownServers, actor.id) }),
};

/** Makes a change, then ends the connections that lead to an old target or are no longer allowed. */
async function closingStaleConnections<Result>(
  context: Context,
  id: string,
  change: () => Promise<Result>,
) {
  const targetNow = () => {
    const { target, sealedTarget, sealedOauth } = findServer(context.db, id) ?? {};
    return [target, sealedTarget, sealedOauth];
  };
  const before = targetNow();
  const result = await change();
  await (isDeepStrictEqual(before, targetNow())
    ? closeLostConnections(context)
    : context.mcp.closeServer(id));
  return result;
}
